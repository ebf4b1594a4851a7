#include "capture/camera_source.h"
#include "capture/playback.h"
#include "fake_camera/fake_camera.h"
#include "media/video_recorder.h"
#include "pipeline/pipeline.h"
#include "qt/device_folder.h"
#include "qt/eventually.h"

#include <QImage>
#include <gtest/gtest.h>

namespace sudokucam::pipeline {
namespace {

/// A three-frame video whose frames have the grey levels 0, 100 and 200.
QString writeGreyVideo(const QTemporaryDir& folder, double framesPerSecond) {
    QString path = folder.filePath("greys.mkv");
    media::VideoRecorder recorder(path, framesPerSecond, {64, 48});
    for (const int level : {0, 100, 200}) {
        recorder.add(cv::Mat3b(48, 64, cv::Vec3b::all(level)));
    }
    recorder.finish();
    return path;
}

TEST(Playback, LoopsAVideoAtItsOwnPace) {
    const QTemporaryDir folder;
    const capture::Clock::time_point start = capture::Clock::now();
    const auto source = capture::openFileSource(writeGreyVideo(folder, 2));
    EXPECT_EQ(source->state().kind, capture::SourceKind::video);
    for (int index = 0; index < 7; ++index) {
        const capture::FrameSource::Step step = source->step();
        ASSERT_FALSE(step.frame.empty());
        EXPECT_NEAR(step.frame(10, 10)[1], index % 3 * 100, 6);
        EXPECT_GE(step.next, start + (index + 1) * std::chrono::milliseconds(499));
    }
}

TEST(Playback, SaysSoWhenAVideoIsDeletedUnderIt) {
    const QTemporaryDir folder;
    const QString path = writeGreyVideo(folder, 30);
    const auto source = capture::openFileSource(path);
    if (!QFile::remove(path)) {
        GTEST_SKIP() << "This system does not delete a file that is open";
    }
    while (source->step().next) {
    }
    EXPECT_EQ(source->state().phase, capture::Phase::failed);
    EXPECT_TRUE(source->state().error.contains("greys.mkv"));
}

class Pipelines : public testing::Test {
protected:
    Pipelines() {
        QObject::connect(pipeline.get(), &Pipeline::frameScanned,
                         [this](const ScannedFramePtr& scanned) { frames.push_back(scanned); });
        QObject::connect(pipeline.get(), &Pipeline::fileRefused,
                         [this](const QString& text) { refusal = text; });
    }

    void playCamera() {
        pipeline->play(std::make_unique<capture::CameraSource>(capture::CameraChoice{}, devices.path()));
    }

    void playPicture() {
        QImage picture(200, 100, QImage::Format_RGB32);
        picture.fill(Qt::white);
        pipeline->play(capture::makePictureSource(picture, "White"));
    }

    [[nodiscard]] bool framesArrive(std::size_t count = 1) {
        frames.clear();
        return test::eventually([&] { return frames.size() >= count; });
    }

    test::DeviceFolder devices;
    fake_camera::FakeCamera camera{devices.node(0)};
    std::vector<ScannedFramePtr> frames;
    QString refusal;
    std::unique_ptr<Pipeline> pipeline = std::make_unique<Pipeline>();
};

TEST_F(Pipelines, ShowNothingOfASourceOnceItIsReplaced) {
    playCamera();
    ASSERT_TRUE(framesArrive(3));
    playPicture();
    ASSERT_TRUE(framesArrive());
    ASSERT_TRUE(test::eventually([&] { return camera.descriptors() == 0; }));
    ASSERT_TRUE(test::eventually([&] { return !pipeline->isScanning(); }));
    ASSERT_EQ(frames.size(), 1U);
    EXPECT_EQ(frames.front()->frame.pixels.size(), cv::Size(200, 100));
}

TEST_F(Pipelines, InspectAStillAgainForANewRequest) {
    playPicture();
    ASSERT_TRUE(framesArrive());
    EXPECT_FALSE(frames.back()->result.finderTrace);
    scan::Request request;
    request.tracing.hough = true;
    pipeline->setRequest(request);
    ASSERT_TRUE(framesArrive());
    EXPECT_TRUE(frames.back()->result.finderTrace);
    EXPECT_TRUE(frames.back()->isReinspection);
}

TEST_F(Pipelines, LetGoOfTheCameraWhileHeld) {
    playCamera();
    ASSERT_TRUE(framesArrive());
    pipeline->setHeld(true);
    ASSERT_TRUE(test::eventually([&] { return camera.descriptors() == 0; }));
    pipeline->setHeld(false);
    EXPECT_TRUE(framesArrive(3));
}

TEST_F(Pipelines, CarryOnWhenAFileIsRefused) {
    playCamera();
    pipeline->playFile(devices.path() + "/absent.jpg");
    ASSERT_TRUE(test::eventually([&] { return !refusal.isEmpty(); }));
    EXPECT_TRUE(refusal.contains("absent.jpg"));
    EXPECT_TRUE(framesArrive(3));
}

TEST_F(Pipelines, PreferALaterChoiceToAFileStillOpening) {
    const QTemporaryDir folder;
    pipeline->playFile(writeGreyVideo(folder, 30));
    playCamera();
    ASSERT_TRUE(framesArrive(20));
    for (const ScannedFramePtr& scanned : frames) {
        EXPECT_EQ(scanned->frame.pixels.cols, 1280);
    }
}

TEST_F(Pipelines, SwitchAwayFromAndQuitOnACameraThatNeverOpens) {
    camera.setFault(fake_camera::Fault::slowToOpen);
    playCamera();
    ASSERT_TRUE(test::eventually([&] { return camera.descriptors() == 1; }));
    playPicture();
    EXPECT_TRUE(framesArrive());
    pipeline.reset();
    EXPECT_EQ(camera.descriptors(), 1) << "The thread should have been left behind, still waiting";
}

} // namespace
} // namespace sudokucam::pipeline
