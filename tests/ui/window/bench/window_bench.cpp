// Measures the real window on a fake 1080p MJPEG webcam that sees the demo's page: frame rate, latency,
// memory, and the processor's load while playing and while idle. Run it on a display, or with -platform
// offscreen. With `--network SECONDS` the frames come over HTTP on loopback instead, for that long.

#include "fake_camera/fake_camera.h"
#include "loopback/cameras.h"
#include "qt/device_folder.h"
#include "qt/eventually.h"
#include "session/session.h"
#include "session/settings_store.h"
#include "synth/demo_scene.h"
#include "usage.h"
#include "window/main_window.h"
#include "window/video_view.h"

#include <QApplication>
#include <opencv2/imgcodecs.hpp>

#include <malloc.h>

#include <algorithm>
#include <atomic>
#include <cstdio>

namespace sudokucam::bench {
namespace {

using Clock = std::chrono::steady_clock;

constexpr QSize kResolution(1920, 1080);
constexpr std::chrono::seconds kPlayingTime{20};
constexpr std::chrono::seconds kIdleTime{4};
constexpr std::chrono::seconds kSettlingTime{3};

/// JPEG frames made beforehand. Each bears its number in a row of squares, so that a painted frame can be
/// traced to the moment when the driver handed it over, or the server sent it.
class Reel {
public:
    Reel() {
        const synth::DemoScene scene({kResolution.width(), kResolution.height()});
        for (int index = 0; index < kFrames; ++index) {
            cv::Mat3b frame =
                // Forwards and then backwards, so that it loops.
                scene.frame(std::min(index, kFrames - index));
            for (int bit = 0; bit < kBits; ++bit) {
                frame(square(bit)) = cv::Vec3b::all((index >> bit & 1) != 0 ? 255 : 0);
            }
            cv::imencode(".jpg", frame, jpegs_[index], {cv::IMWRITE_JPEG_QUALITY, 85});
            jpegs_[index].shrink_to_fit();
        }
    }

    std::vector<uchar> serve(int index) {
        served_[index % kFrames] = Clock::now();
        return jpegs_[index % kFrames];
    }

    [[nodiscard]] double millisecondsSinceServing(const cv::Mat3b& frame) const {
        int index = 0;
        for (int bit = 0; bit < kBits; ++bit) {
            index |= (cv::mean(frame(square(bit)))[0] > 128 ? 1 : 0) << bit;
        }
        return std::chrono::duration<double, std::milli>(Clock::now() - served_[index].load()).count();
    }

    [[nodiscard]] double megabytes() const {
        double bytes = 0;
        for (const std::vector<uchar>& jpeg : jpegs_) {
            bytes += static_cast<double>(jpeg.size());
        }
        return bytes / 1e6;
    }

private:
    static constexpr int kBits = 6;
    static constexpr int kFrames = 1 << kBits;
    static cv::Rect square(int bit) { return {16 * bit, 0, 16, 16}; }

    std::array<std::vector<uchar>, kFrames> jpegs_;
    std::array<std::atomic<Clock::time_point>, kFrames> served_;
};

/// Tells when the video has been painted and the window handed to the display.
class WatchedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type == QEvent::Paint && qobject_cast<window::VideoView*>(receiver) != nullptr) {
            hasPaintedVideo_ = true;
        }
        const bool handled = QApplication::notify(receiver, event);
        if (type == QEvent::UpdateRequest && std::exchange(hasPaintedVideo_, false) && onVideoShown) {
            onVideoShown();
        }
        return handled;
    }

    std::function<void()> onVideoShown;

private:
    bool hasPaintedVideo_ = false;
};

void printLoad(const char* state, std::chrono::seconds time) {
    const double before = processorSeconds();
    test::letEventsRun(time);
    std::printf("Processor, %s: %.1f%% of a core\n", state,
                100 * (processorSeconds() - before) / static_cast<double>(time.count()));
}

void printIdleLoad(const char* state) {
    test::letEventsRun(kSettlingTime);
    printLoad(state, kIdleTime);
}

bool measurePlaying(WatchedApplication& application, const session::Session& session, const Reel& reel,
                    std::chrono::seconds time) {
    std::vector<double> latencies;
    std::vector<double> megabytesByMinute;
    const Clock::time_point start = Clock::now();
    int solved = 0;
    double mostMegabytes = 0;
    pipeline::ScannedFramePtr last;
    application.onVideoShown = [&] {
        const auto shown = session.snapshot();
        if (shown && std::exchange(last, shown->scanned) != shown->scanned) {
            latencies.push_back(reel.millisecondsSinceServing(last->frame.pixels));
            solved += !last->result.puzzles.empty() && last->result.puzzles.front().solution ? 1 : 0;
            mostMegabytes = std::max(mostMegabytes, residentMegabytes());
            megabytesByMinute.resize(1 + (Clock::now() - start) / std::chrono::minutes(1));
            megabytesByMinute.back() = std::max(megabytesByMinute.back(), residentMegabytes());
        }
    };
    printLoad("playing", time);
    const std::chrono::duration<double> elapsed = Clock::now() - start;
    application.onVideoShown = nullptr;
    if (latencies.empty()) {
        std::puts("No frame was painted.");
        return false;
    }
    std::sort(latencies.begin(), latencies.end());
    const std::size_t count = latencies.size();
    std::printf("Painted: %zu frames of %d x %d, %d solved, %.1f a second\n", count, last->frame.pixels.cols,
                last->frame.pixels.rows, solved, static_cast<double>(count) / elapsed.count());
    std::printf("Capture to paint: median %.1f ms, 99th percentile %.1f ms, worst %.1f ms\n",
                latencies[count / 2], latencies[count * 99 / 100], latencies.back());
    std::printf("Resident memory: at most %.0f MB, of which %.0f MB is the recording\n", mostMegabytes,
                reel.megabytes());
    std::printf("The most in each minute:");
    for (const double megabytes : megabytesByMinute) {
        std::printf(" %.0f", megabytes);
    }
    std::puts("");
    return true;
}

bool measureNetwork(WatchedApplication& application, std::chrono::seconds time) {
    Reel reel;
    malloc_trim(0);
    const loopback::Server phone(loopback::mjpegCamera([&reel](int index) {
        const std::vector<uchar> jpeg = reel.serve(index);
        return QByteArray(reinterpret_cast<const char*>(jpeg.data()), std::ssize(jpeg));
    }));
    const QTemporaryDir home;
    session::SettingsStore settings(home.filePath("settings.json"));
    session::Session session(settings, home.path(), home.filePath("board.json"));
    window::MainWindow window(session, settings, home.path());
    session.feed().openAddress(capture::NetworkAddress::parse(phone.address()).value());
    window.show();
    test::letEventsRun(kSettlingTime);
    return measurePlaying(application, session, reel, time);
}

bool measureWindow(WatchedApplication& application) {
    Reel reel;
    malloc_trim(0); // do not count the memory used to render the frames
    const test::DeviceFolder devices;
    fake_camera::Model webcam;
    webcam.recording = [&reel](int index) { return reel.serve(index); };
    fake_camera::FakeCamera camera(devices.node(0), webcam);

    const QTemporaryDir home;
    session::SettingsStore settings(home.filePath("settings.json"));
    session::CameraSettings fullHd;
    fullHd.resolution = kResolution;
    settings.set(&session::Settings::cameras,
                 std::map{std::pair(QString::fromStdString(webcam.name), fullHd)});
    session::Session session(settings, devices.path(), home.filePath("board.json"));
    window::MainWindow window(session, settings, home.path());
    session.feed().openUsualCamera();
    window.show();
    test::letEventsRun(kSettlingTime);
    std::printf("Window: %d x %d on %s\n", window.width(), window.height(),
                qPrintable(QApplication::platformName()));
    if (!measurePlaying(application, session, reel, kPlayingTime)) {
        return false;
    }

    session.setPaused(true);
    printIdleLoad("paused");
    session.setPaused(false);
    window.showMinimized();
    printIdleLoad("minimised");
    camera.setFault(fake_camera::Fault::busy);
    window.showNormal();
    printIdleLoad("camera busy");
    camera.unplug();
    printIdleLoad("camera unplugged");
    return true;
}

} // namespace
} // namespace sudokucam::bench

int main(int argc, char** argv) {
    sudokucam::bench::WatchedApplication application(argc, argv);
    const QStringList words = QApplication::arguments();
    const bool hasWorked =
        words.value(1) == "--network"
            ? sudokucam::bench::measureNetwork(application, std::chrono::seconds(words.value(2).toInt()))
            : sudokucam::bench::measureWindow(application);
    return hasWorked ? EXIT_SUCCESS : EXIT_FAILURE;
}
