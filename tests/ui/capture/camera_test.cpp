#include "capture/camera_source.h"
#include "capture/camera_watcher.h"
#include "fake_camera/fake_camera.h"
#include "qt/device_folder.h"
#include "qt/eventually.h"

#include <QElapsedTimer>
#include <QFile>
#include <gmock/gmock.h>

#include <linux/videodev2.h>

namespace sudokucam::capture {
namespace {

using fake_camera::FakeCamera;
using fake_camera::Fault;
using fake_camera::Formats;
using testing::ElementsAre;

fake_camera::Model webcam(const char* name, Formats formats = Formats::mjpegAndYuyv) {
    return {name, formats, [](int) { return cv::Mat3b(8, 8, cv::Vec3b(40, 120, 200)); }};
}

/// Steps without the waits that the source asks for, until it gives a frame or settles down to a long wait.
cv::Mat3b nextOutcome(CameraSource& source) {
    for (int steps = 0; steps < 200; ++steps) {
        const FrameSource::Step step = source.step();
        if (!step.frame.empty() || step.next > Clock::now() + std::chrono::milliseconds(500)) {
            return step.frame;
        }
    }
    ADD_FAILURE() << "The source spins without a frame or a rest";
    return {};
}

class Cameras : public testing::Test {
protected:
    [[nodiscard]] CameraSource anyCamera(const std::optional<Camera>& wanted = {}) const {
        return {{.wanted = wanted, .orAnother = true}, devices.path()};
    }
    [[nodiscard]] CameraSource onlyCamera(const Camera& wanted) const {
        return {{.wanted = wanted, .orAnother = false}, devices.path()};
    }

    test::DeviceFolder devices;
};

TEST_F(Cameras, AreListedByNameInNumericOrderWithoutMetadataNodes) {
    const FakeCamera tenth(devices.node(10), webcam("Desk: Document camera"));
    const FakeCamera second(devices.node(2), webcam("HD Webcam: HD Webc"));
    const FakeCamera metadata(devices.node(3), webcam("HD Webcam: HD Webc", Formats::metadata));
    FakeCamera locked(devices.node(4), webcam("Locked"));
    locked.setFault(Fault::denied);
    ASSERT_TRUE(QFile(devices.camera(5)).open(QIODevice::WriteOnly));

    EXPECT_THAT(listCameras(devices.path()),
                ElementsAre(Camera{devices.camera(2), "HD Webcam"}, Camera{devices.camera(4), {}},
                            Camera{devices.camera(10), "Desk: Document camera"}));
    EXPECT_EQ(second.descriptors(), 0);
}

TEST_F(Cameras, GiveTheirLargeCompressedFormatOrElseWhatTheyHave) {
    for (const auto& [formats, size] :
         {std::pair(Formats::mjpegAndYuyv, cv::Size(1280, 720)),
          std::pair(Formats::yuyvOnly, cv::Size(640, 480)), std::pair(Formats::nv12, cv::Size(640, 480)),
          std::pair(Formats::multiPlanar, cv::Size(640, 480))}) {
        const FakeCamera camera(devices.node(0), webcam("Cam", formats));
        CameraSource source = anyCamera();
        const cv::Mat3b frame = nextOutcome(source);
        ASSERT_EQ(frame.size(), size);
        EXPECT_LT(cv::norm(cv::Vec3i(frame(frame.rows - 1, frame.cols - 20)) - cv::Vec3i(40, 120, 200),
                           cv::NORM_INF),
                  8);
        EXPECT_NE(nextOutcome(source).data, frame.data);
        EXPECT_EQ(source.state().phase, Phase::playing);
        EXPECT_EQ(source.state().title, "Cam");
    }
}

TEST_F(Cameras, OfferTheirResolutionsAndGiveTheOneChosenForThem) {
    const FakeCamera desk(devices.node(0), webcam("Desk"));
    const FakeCamera old(devices.node(2), webcam("Old", Formats::yuyvOnly));
    EXPECT_THAT(listResolutions(devices.camera(2)), ElementsAre(QSize(640, 480)));
    EXPECT_THAT(listResolutions(devices.camera(4)), ElementsAre());
    for (const auto& [name, width] : {std::pair("Desk", 1920), std::pair("Old", 1280)}) {
        CameraSource source({.wanted = {}, .resolutions = {{name, QSize(1920, 1080)}}}, devices.path());
        EXPECT_EQ(nextOutcome(source).cols, width);
        EXPECT_THAT(source.state().resolutions,
                    ElementsAre(QSize(1920, 1080), QSize(1280, 720), QSize(640, 480)));
    }
}

TEST_F(Cameras, NameEachFaultAndResumeWhenItEnds) {
    for (const auto& [fault, cause] :
         {std::pair(Fault::busy, CameraFault::busy), std::pair(Fault::denied, CameraFault::denied),
          std::pair(Fault::stalled, CameraFault::stalled),
          std::pair(Fault::fullBus, CameraFault::noBandwidth),
          std::pair(Fault::emptyFrames, CameraFault::garbled),
          std::pair(Fault::corruptFrames, CameraFault::garbled)}) {
        SCOPED_TRACE(static_cast<int>(fault));
        FakeCamera camera(devices.node(0), webcam("Cam"));
        camera.setFault(fault);
        CameraSource source = anyCamera();
        EXPECT_TRUE(nextOutcome(source).empty());
        EXPECT_EQ(source.state().phase, Phase::failed);
        EXPECT_EQ(source.state().fault, cause);
        EXPECT_EQ(camera.descriptors(), 0);

        camera.setFault(Fault::none);
        EXPECT_FALSE(nextOutcome(source).empty());
        EXPECT_EQ(source.state().fault, std::nullopt);
    }
}

TEST_F(Cameras, ThatCannotWorkAreToldApart) {
    const auto faultOf = [](CameraSource source) {
        EXPECT_TRUE(nextOutcome(source).empty());
        return source.state().fault;
    };
    EXPECT_EQ(faultOf(anyCamera()), CameraFault::noneFound);
    EXPECT_EQ(faultOf(onlyCamera({devices.camera(0), {}})), CameraFault::missing);
    const FakeCamera metadata(devices.node(0), webcam("Cam", Formats::metadata));
    EXPECT_EQ(faultOf(onlyCamera({devices.camera(0), {}})), CameraFault::notACamera);
    const FakeCamera exotic(devices.node(1), webcam("Exotic", Formats::unreadable));
    EXPECT_EQ(faultOf(anyCamera()), CameraFault::unsupported);
}

TEST_F(Cameras, AreBusyWhileAnotherReaderStreamsAndFreeOnceItRests) {
    const FakeCamera camera(devices.node(0), webcam("Cam"));
    CameraSource first = anyCamera();
    CameraSource second = anyCamera();
    ASSERT_FALSE(nextOutcome(first).empty());
    EXPECT_TRUE(nextOutcome(second).empty());
    EXPECT_EQ(second.state().fault, CameraFault::busy);
    EXPECT_FALSE(nextOutcome(first).empty());

    first.suspend();
    EXPECT_FALSE(nextOutcome(second).empty());
}

TEST_F(Cameras, SkipADamagedFrameInsteadOfRepeatingTheLast) {
    FakeCamera camera(devices.node(0), webcam("Cam"));
    CameraSource source = anyCamera();
    ASSERT_FALSE(nextOutcome(source).empty());
    for (const Fault fault : {Fault::corruptFrames, Fault::emptyFrames, Fault::cutOffFrames,
                              Fault::holedFrames, Fault::flaggedFrames}) {
        camera.setFault(fault);
        for (const int served = camera.framesServed(); camera.framesServed() == served;) {
            EXPECT_TRUE(source.step().frame.empty()) << static_cast<int>(fault);
        }
        EXPECT_EQ(source.state().phase, Phase::playing);
    }
    camera.setFault(Fault::smallFrames);
    EXPECT_EQ(nextOutcome(source).size(), cv::Size(640, 360));
}

TEST_F(Cameras, FallBackToTheFirstThatWorksAndSaySo) {
    FakeCamera busy(devices.node(0), webcam("Busy"));
    busy.setFault(Fault::busy);
    const FakeCamera good(devices.node(2), webcam("Good"));
    const Camera saved{devices.camera(0), "Gone"};
    CameraSource source = anyCamera(saved);
    ASSERT_FALSE(nextOutcome(source).empty());
    EXPECT_EQ(source.state().title, "Good");
    EXPECT_EQ(source.state().insteadOf, saved);
}

TEST_F(Cameras, AreFoundByNameAfterTheyMoveAndThroughLinks) {
    const FakeCamera other(devices.node(0), webcam("Built in"));
    const FakeCamera moved(devices.node(2), webcam("Desk"));
    const QString link = devices.path() + "/by-id";
    ASSERT_TRUE(QFile::link(devices.camera(2), link));
    for (const Camera& wanted : {Camera{devices.camera(0), "Desk"}, Camera{link, {}}}) {
        CameraSource source = anyCamera(wanted);
        ASSERT_FALSE(nextOutcome(source).empty());
        EXPECT_EQ(source.state().camera, (Camera{devices.camera(2), "Desk"}));
        EXPECT_EQ(source.state().insteadOf, std::nullopt);
    }
}

TEST_F(Cameras, AreAwaitedAfterAnUnplugWhileOthersStayOff) {
    FakeCamera desk(devices.node(0), webcam("Desk"));
    const FakeCamera other(devices.node(2), webcam("Built in"));
    FakeCamera deskInAnotherPort(devices.node(4), webcam("Desk"));
    deskInAnotherPort.unplug();
    CameraSource source = anyCamera();
    ASSERT_FALSE(nextOutcome(source).empty());

    desk.unplug();
    for (int round = 0; round < 2; ++round) {
        EXPECT_TRUE(nextOutcome(source).empty());
        EXPECT_EQ(source.state().fault, CameraFault::unplugged);
    }
    deskInAnotherPort.plugIn();
    EXPECT_FALSE(nextOutcome(source).empty());
    EXPECT_EQ(source.state().camera.path, devices.camera(4));
    EXPECT_EQ(other.framesServed(), 0);
}

TEST_F(Cameras, AreWatchedAsTheyComeAndGo) {
    const CameraWatcher watcher(devices.path());
    FakeCamera camera(devices.node(0), webcam("Cam"));
    ASSERT_TRUE(test::eventually([&] { return !watcher.cameras().empty(); }));
    EXPECT_THAT(watcher.cameras(), ElementsAre(Camera{devices.camera(0), "Cam"}));
    camera.unplug();
    EXPECT_TRUE(test::eventually([&] { return watcher.cameras().empty(); }));
    camera.plugIn();
    EXPECT_TRUE(test::eventually([&] { return !watcher.cameras().empty(); }));
}

TEST_F(Cameras, TheColourOneWinsOverItsInfraredNamesakeUnlessThatWasChosen) {
    for (const Formats formats : {Formats::smallGrey, Formats::smallYuyv}) {
        const FakeCamera infrared(devices.node(0), webcam("Integrated", formats));
        FakeCamera colour(devices.node(2), webcam("Integrated"));
        const Camera chosen{devices.camera(0), "Integrated", true};
        EXPECT_THAT(listCameras(devices.path()),
                    ElementsAre(Camera{devices.camera(2), "Integrated"}, chosen));
        const auto widthFrom = [](CameraSource source) { return nextOutcome(source).cols; };
        EXPECT_EQ(widthFrom(anyCamera()), 1280);
        EXPECT_EQ(widthFrom(anyCamera(Camera{devices.camera(0), "Integrated"})), 1280);
        EXPECT_EQ(widthFrom(anyCamera(chosen)), 340);
        EXPECT_EQ(widthFrom(onlyCamera({devices.camera(0), {}})), 340);
        colour.setFault(Fault::busy);
        EXPECT_EQ(widthFrom(anyCamera()), 0);
    }
}

TEST_F(Cameras, RawSensorsAreLeftOutAndNamedIfTheyAreAllThereIs) {
    const FakeCamera raw(devices.node(0), webcam("ipu6", Formats::rawSensor));
    EXPECT_THAT(listCameras(devices.path()), ElementsAre());
    CameraSource source = anyCamera();
    EXPECT_TRUE(nextOutcome(source).empty());
    EXPECT_EQ(source.state().fault, CameraFault::rawSensor);
    EXPECT_EQ(raw.framesServed(), 0);
}

TEST_F(Cameras, AreAskedForTheFormatAndRateThatGive30Frames) {
    for (const Formats formats : {Formats::mjpegAndYuyv, Formats::slowMjpeg}) {
        const FakeCamera camera(devices.node(0), webcam("Cam", formats));
        CameraSource source = anyCamera();
        EXPECT_EQ(nextOutcome(source).cols, 1280);
        EXPECT_EQ(camera.framesPerSecond(), 30);
    }
}

TEST_F(Cameras, PaddedFramesPassInSilence) {
    FakeCamera camera(devices.node(0), webcam("Cam"));
    camera.setFault(Fault::paddedFrames);
    CameraSource source = anyCamera();
    testing::internal::CaptureStderr();
    EXPECT_FALSE(nextOutcome(source).empty());
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

TEST_F(Cameras, CutOffRawFramesAreDropped) {
    for (const Formats formats : {Formats::yuyvOnly, Formats::multiPlanar}) {
        FakeCamera camera(devices.node(0), webcam("Cam", formats));
        camera.setFault(Fault::cutOffFrames);
        CameraSource source = anyCamera();
        EXPECT_TRUE(nextOutcome(source).empty());
        EXPECT_EQ(source.state().fault, CameraFault::garbled);
    }
}

TEST_F(Cameras, MayBeSilentForLongerAtEachAttempt) {
    FakeCamera camera(devices.node(0), webcam("Cam"));
    camera.setFault(Fault::stalled);
    CameraSource source = anyCamera();
    EXPECT_TRUE(nextOutcome(source).empty());
    QElapsedTimer timer;
    timer.start();
    while (timer.elapsed() < 4000) { // longer than the first attempt's wait
        const FrameSource::Step step = source.step();
        ASSERT_LE(step.next, Clock::now()) << "it has given up";
    }
    camera.setFault(Fault::none);
    EXPECT_FALSE(nextOutcome(source).empty());
}

TEST_F(Cameras, FocusAndExposureFollowTheUserAndArePutBack) {
    fake_camera::Model model = webcam("Cam");
    model.hasControls = true;
    const FakeCamera camera(devices.node(0), model);
    const std::map<unsigned, int> found = camera.controls();
    const auto requestedControls = std::make_shared<RequestedControls>();
    CameraSource source({.wanted = {}, .requestedControls = requestedControls}, devices.path());
    requestedControls->set(Control::focus, 200);
    requestedControls->set(Control::exposure, 99'999);
    for (int round = 0; round < 2; ++round) {
        ASSERT_FALSE(nextOutcome(source).empty());
        EXPECT_EQ(source.state().controls[Control::focus], (ControlState{0, 250, 1, 200, true, false}));
        EXPECT_EQ(camera.controls()[V4L2_CID_EXPOSURE_ABSOLUTE], 2047);
        source.suspend();
        EXPECT_EQ(camera.controls(), found);
    }
    ASSERT_FALSE(nextOutcome(source).empty());
    requestedControls->set(Control::exposure, std::nullopt);
    ASSERT_FALSE(nextOutcome(source).empty());
    EXPECT_TRUE(source.state().controls[Control::exposure].isAutomatic);
}

TEST_F(Cameras, AnInfraredNodeOfAnotherNameLosesToo) {
    const FakeCamera infrared(devices.node(0), webcam("IR Camera", Formats::smallYuyv));
    const FakeCamera colour(devices.node(2), webcam("Integrated"));
    CameraSource source = anyCamera(Camera{devices.camera(0), "IR Camera"});
    EXPECT_EQ(nextOutcome(source).cols, 1280);
    EXPECT_EQ(source.state().insteadOf, std::nullopt);
}

TEST_F(Cameras, ATwinStaysOffWhenTheOneInUseIsUnplugged) {
    FakeCamera first(devices.node(0), webcam("Desk"));
    const FakeCamera twin(devices.node(2), webcam("Desk"));
    CameraSource source = anyCamera();
    ASSERT_FALSE(nextOutcome(source).empty());
    first.unplug();
    for (int round = 0; round < 2; ++round) {
        EXPECT_TRUE(nextOutcome(source).empty());
    }
    EXPECT_EQ(twin.framesServed(), 0);
}

TEST_F(Cameras, GoOnToAnotherModeWhenOneWillNotStream) {
    for (const Fault fault : {Fault::narrowBus, Fault::shortJpegs}) {
        FakeCamera camera(devices.node(0), webcam("Cam"));
        camera.setFault(fault);
        CameraSource source = anyCamera();
        EXPECT_EQ(nextOutcome(source).size(), cv::Size(640, 480)) << static_cast<int>(fault);
        EXPECT_EQ(source.state().fault, std::nullopt);
        EXPECT_EQ(camera.descriptors(), 1);
    }
}

TEST_F(Cameras, ARaspberryPisImageProcessorIsNone) {
    const FakeCamera processor(devices.node(14), webcam("bcm2835-isp"));
    const FakeCamera camera(devices.node(20), webcam("Cam"));
    EXPECT_THAT(listCameras(devices.path()), ElementsAre(Camera{devices.camera(20), "Cam"}));
}

} // namespace
} // namespace sudokucam::capture
