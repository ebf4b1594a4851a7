#include "capture/camera_source.h"
#include "capture/camera_watcher.h"
#include "fake_camera/fake_camera.h"
#include "qt/eventually.h"

#include <QDir>

#include <future>
#include <gmock/gmock.h>

namespace sudokucam::capture {
namespace {

/// Qt looks in /dev itself, so these run with an empty folder mounted there.
class MultimediaCameras : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_THAT(QDir("/dev").entryList({"video*", "tty"}, QDir::System), testing::IsEmpty())
            << "Run it through ctest";
    }

    void TearDown() override {
        camera_.value().unplug();
        EXPECT_TRUE(test::eventually(
            [&] { return camera_.value().descriptors() == 0 && watcher.cameras().empty(); }));
    }

    fake_camera::FakeCamera& plugIn() {
        camera_.emplace("/dev/video0",
                        fake_camera::Model{"Desk", fake_camera::Formats::mjpegAndYuyv,
                                           [](int) { return cv::Mat3b(8, 8, cv::Vec3b(40, 120, 200)); }});
        EXPECT_TRUE(test::eventually([&] { return !watcher.cameras().empty(); }));
        return *camera_;
    }

    /// Steps on a thread of its own, as in the program, up to a frame or else a long wait.
    static cv::Mat3b play(CameraSource& source, bool pastFrames = false) {
        std::future<cv::Mat3b> outcome = std::async(std::launch::async, [&] {
            for (;;) {
                const FrameSource::Step step = source.step();
                if ((!step.frame.empty() && !pastFrames) ||
                    step.next > Clock::now() + std::chrono::milliseconds(500)) {
                    return step.frame;
                }
            }
        });
        EXPECT_TRUE(test::eventually(
            [&] { return outcome.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }));
        return outcome.get();
    }

    CameraWatcher watcher{{}};

private:
    std::optional<fake_camera::FakeCamera> camera_;
};

TEST_F(MultimediaCameras, AreListedAndGiveTheResolutionThatIsChosen) {
    plugIn();
    EXPECT_THAT(watcher.cameras(), testing::ElementsAre(Camera{"/dev/video0", "Desk"}));
    CameraSource source(
        {.wanted = Camera{"0", {}}, .orAnother = false, .resolutions = {{"Desk", {1920, 1080}}}}, {});
    const cv::Mat3b frame = play(source);
    ASSERT_EQ(frame.size(), cv::Size(1920, 1080));
    EXPECT_LT(cv::norm(cv::Vec3i(frame(500, 500)) - cv::Vec3i(40, 120, 200), cv::NORM_INF), 8);
    EXPECT_THAT(source.state().resolutions,
                testing::ElementsAre(QSize(1920, 1080), QSize(1280, 720), QSize(640, 480)));
}

TEST_F(MultimediaCameras, NameEachFaultAndResumeWhenItEnds) {
    fake_camera::FakeCamera& camera = plugIn();
    CameraSource source({}, {});
    for (const auto& [fault, cause] : {std::pair(fake_camera::Fault::busy, CameraFault::busy),
                                       {fake_camera::Fault::stalled, CameraFault::stalled}}) {
        camera.setFault(fault);
        EXPECT_TRUE(play(source).empty());
        EXPECT_EQ(source.state().fault, cause);
    }
    camera.setFault(fake_camera::Fault::none);
    EXPECT_EQ(play(source).size(), cv::Size(1280, 720));
}

TEST_F(MultimediaCameras, AreAwaitedAfterAnUnplugAndLetGoOfAtRest) {
    fake_camera::FakeCamera& camera = plugIn();
    CameraSource source({}, {});
    ASSERT_FALSE(play(source).empty());
    camera.unplug();
    ASSERT_TRUE(test::eventually([&] { return watcher.cameras().empty(); }));
    play(source, true);
    EXPECT_EQ(source.state().fault, CameraFault::unplugged);
    camera.plugIn();
    ASSERT_TRUE(test::eventually([&] { return !watcher.cameras().empty(); }));
    EXPECT_FALSE(play(source).empty());
    source.suspend();
    EXPECT_TRUE(test::eventually([&] { return !camera.isStreaming(); }));
}

} // namespace

} // namespace sudokucam::capture
