// sudokucam-soak [FRAMES]
//
// Sends frames through the real pipeline and overlay while the source and the layers keep changing, and
// prints the most resident memory and the least heap in use of each tenth of the run. It fails if either
// grows.

#include "capture/camera_source.h"
#include "capture/playback.h"
#include "fake_camera/fake_camera.h"
#include "media/video_recorder.h"
#include "overlay/overlay.h"
#include "pipeline/pipeline.h"
#include "qt/device_folder.h"
#include "qt/eventually.h"
#include "solve/generator.h"
#include "synth/scene.h"
#include "usage.h"

#include <QGuiApplication>

#include <algorithm>
#include <cstdio>
#include <limits>
#include <utility>

namespace sudokucam::bench {
namespace {

constexpr int kUsualFrames = 50'000;
constexpr int kReports = 10;
// Resident memory varies by 10 MB and more as threads come and go, so the heap is the more sensitive test.
constexpr double kMostResidentGrowthMegabytes = 10;
constexpr double kMostHeapGrowthMegabytes = 1;
constexpr int kPuzzles = 12;
constexpr int kFramesPerPuzzle = 40;
constexpr int kFramesPerPainting = 10;

using Photos = std::vector<cv::Mat3b>;

/// Small photos of several puzzles, and of none.
Photos takePhotos() {
    Photos photos;
    synth::Scene scene;
    scene.size = {400, 300};
    scene.pose.centre = {200, 150};
    scene.pose.gridSize = 240;
    for (int seed = 0; seed < kPuzzles; ++seed) {
        scene.clues = solve::generatePuzzle(seed, puzzle::Layout::classic(), 30).clues;
        scene.pose.roll = static_cast<float>(seed);
        photos.push_back(synth::photograph(scene));
    }
    photos.emplace_back(scene.size, cv::Vec3b::all(128));
    return photos;
}

const cv::Mat3b& photoAt(const Photos& photos, int frame) {
    return photos[frame / kFramesPerPuzzle % photos.size()];
}

/// Offers frames about as fast as they can be scanned, where a camera would take half an hour.
class HurriedSource : public capture::FrameSource {
public:
    explicit HurriedSource(Photos photos) : photos_(std::move(photos)) {}

    Step step() override {
        return {photoAt(photos_, index_++).clone(), capture::Clock::now() + std::chrono::milliseconds(1)};
    }
    [[nodiscard]] capture::SourceState state() const override {
        capture::SourceState state;
        state.kind = capture::SourceKind::demo;
        state.phase = capture::Phase::playing;
        return state;
    }

private:
    Photos photos_;
    int index_ = 0;
};

class Soak {
public:
    Soak() {
        media::VideoRecorder recorder(videoPath_, 120, photos_.front().size());
        for (const cv::Mat3b& photo : photos_) {
            recorder.add(photo);
        }
        recorder.finish();
        QObject::connect(&pipeline_, &pipeline::Pipeline::sourceReplaced, [this] {
            ++switches_;
            framesOfSource_ = 0;
        });
        QObject::connect(&pipeline_, &pipeline::Pipeline::frameScanned,
                         [this](const pipeline::ScannedFramePtr& scanned) { take(*scanned); });
    }

    /// Plays each kind of source in turn, with one more layer switched. False if a source gives no frames.
    bool playRound() {
        const overlay::Layer layer = overlay::allLayers()[rounds_++ % overlay::kLayerCount];
        presentation_.layers = {overlay::Layer::grid, overlay::Layer::solution, layer};
        scan::Request request;
        request.tracing = overlay::tracingFor(presentation_.layers);
        pipeline_.setRequest(request);

        return play(std::make_unique<capture::CameraSource>(capture::CameraChoice{}, devices_.path()), 4) &&
               play(capture::openFileSource(videoPath_), 20) &&
               play(capture::makePictureSource(overlay::renderScan(photos_.front(), {}, {}), {}), 1) &&
               play(std::make_unique<HurriedSource>(photos_), 450);
    }

    [[nodiscard]] int frames() const { return frames_; }

    void report(double resident, double heap) const {
        std::printf("%8d %8d %8d %12.1f %8.2f\n", frames_, solved_, switches_, resident, heap);
        std::fflush(stdout);
    }

private:
    bool play(std::unique_ptr<capture::FrameSource> next, int frames) {
        pipeline_.play(std::move(next));
        return test::eventually([&] { return framesOfSource_ >= frames; });
    }

    void take(const pipeline::ScannedFrame& scanned) {
        ++framesOfSource_;
        solved_ += !scanned.result.puzzles.empty() && scanned.result.puzzles.front().solution ? 1 : 0;
        if (++frames_ % kFramesPerPainting == 0) {
            overlay::renderScan(scanned.frame.pixels, scanned.result, presentation_);
        }
    }

    Photos photos_ = takePhotos();
    test::DeviceFolder devices_;
    QString videoPath_ = devices_.path() + "/puzzles.avi";
    fake_camera::FakeCamera camera_{devices_.node(0),
                                    {.film = [this](int index) { return photoAt(photos_, index); }}};
    overlay::Presentation presentation_;
    int rounds_ = 0;
    int switches_ = 0;
    int frames_ = 0;
    int framesOfSource_ = 0;
    int solved_ = 0;
    pipeline::Pipeline pipeline_;
};

bool staysFlat(int frames) {
    Soak soak;
    std::puts("  frames   solved switches  resident MB  heap MB");
    std::array<double, kReports> peaks{};
    std::array<double, kReports> heaps{};
    heaps.fill(std::numeric_limits<double>::max());
    for (int report = 0; report < kReports; ++report) {
        do {
            if (!soak.playRound()) {
                std::puts("A source gave no frames.");
                return false;
            }
            peaks[report] = std::max(peaks[report], residentMegabytes());
            heaps[report] = std::min(heaps[report], heapMegabytes());
        } while (soak.frames() < frames / kReports * (report + 1));
        soak.report(peaks[report], heaps[report]);
    }
    const double residentGrowth = *std::max_element(peaks.begin() + kReports / 2, peaks.end()) -
                                  *std::max_element(peaks.begin(), peaks.begin() + kReports / 2);
    // Caches fill during the first two tenths.
    const double heapGrowth =
        std::min(heaps[kReports - 2], heaps[kReports - 1]) - std::min(heaps[2], heaps[3]);
    std::printf("Growth: resident %.1f MB, heap %.2f MB\n", residentGrowth, heapGrowth);
    return residentGrowth <= kMostResidentGrowthMegabytes && heapGrowth <= kMostHeapGrowthMegabytes;
}

} // namespace
} // namespace sudokucam::bench

int main(int argc, char** argv) {
    const int frames = argc > 1 ? QString(argv[1]).toInt() : sudokucam::bench::kUsualFrames;
    if (argc > 2 || frames <= 0) {
        std::fputs("Usage: sudokucam-soak [FRAMES]\n", stderr);
        return 2;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    return sudokucam::bench::staysFlat(frames) ? EXIT_SUCCESS : EXIT_FAILURE;
}
