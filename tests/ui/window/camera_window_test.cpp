#include "window_fixture.h"

#include <QDockWidget>

#include <QDir>

namespace sudokucam::window {
namespace {

/// The middle of a cell, clear of the grid's lines.
QRect middleOf(const mesh::Mesh& mesh, puzzle::Cell cell) {
    const cv::Point centre = mesh.toPicture({cell.column() + 0.5F, cell.row() + 0.5F});
    const int reach = cvRound(0.27F * mesh.cellSize());
    return {centre.x - reach, centre.y - reach, 2 * reach, 2 * reach};
}

TEST_F(Window, GoesFromACameraToASolvedOverlayAndASavedSnapshot) {
    plugInCamera();
    session().feed().openUsualCamera();
    ASSERT_TRUE(becomesSolved());
    EXPECT_EQ(window().windowTitle(), "Fake Webcam – SudokuCam");

    const pipeline::ScannedFramePtr shown = session().snapshot()->scanned;
    press(Qt::CTRL | Qt::Key_S);
    ASSERT_TRUE(test::eventually([&] { return toastText().startsWith("Saved"); }));
    const QFileInfoList files = QDir(snapshotFolder()).entryInfoList(QDir::Files | QDir::Hidden);
    ASSERT_EQ(files.size(), 1);
    EXPECT_TRUE(toastText().endsWith(files.front().filePath()));

    const QImage saved(files.front().filePath());
    ASSERT_EQ(saved.size(), QSize(1280, 720));
    const QImage bare = session::render({shown, {overlay::LayerSet{}}});
    for (const puzzle::Cell cell : puzzle::Layout::classic().cells()) {
        const QRect middle = middleOf(shown->result.puzzles.front().mesh, cell);
        EXPECT_EQ(countChangedPixels(saved.copy(middle), bare.copy(middle)) > 20,
                  scene().puzzle().clues[cell].isBlank())
            << "cell " << cell.number(puzzle::kClassicSide);
    }
    EXPECT_TRUE(test::eventually([&] { return labelText("statusFacts").endsWith("fps"); }));
}

TEST_F(Window, WithNoCameraSaysSoAndOffersOpenAndDemo) {
    session().feed().openUsualCamera();
    ASSERT_TRUE(statusBecomes("No camera found"));
    EXPECT_EQ(labelText("noticeHeadline"), "No camera found");
    EXPECT_FALSE(window().findChild<QWidget*>("snapshotButton")->isEnabled());
    EXPECT_FALSE(action("&Pause").isEnabled());
    EXPECT_FALSE(action("No Camera Found").isEnabled());

    click("demoButton");
    ASSERT_TRUE(becomesSolved());
    EXPECT_EQ(labelText("noticeHeadline"), "");

    session().feed().openUsualCamera();
    ASSERT_TRUE(test::eventually([&] { return session().feed().isIdleWithoutCamera(); }));
    EXPECT_EQ(labelText("statusWords"), "") << "nothing nags about the camera";
    EXPECT_EQ(labelText("noticeHeadline"), "") << "the demo's puzzle has the window";
    EXPECT_TRUE(test::eventually(
        [&] { return window().findChild<QDockWidget*>("board")->width() == window().width(); }));
    press(Qt::Key_F9);
    click("openButton");
    chooseInDialog(puzzleFile());
    EXPECT_TRUE(becomesSolved());
}

TEST_F(Window, FollowsACameraAsItIsPluggedInAndOut) {
    session().feed().openUsualCamera();
    ASSERT_TRUE(statusBecomes("No camera found"));
    fake_camera::FakeCamera& camera = plugInCamera();
    ASSERT_TRUE(framesArrive(2));

    camera.unplug();
    ASSERT_TRUE(statusBecomes("Fake Webcam was unplugged"));
    ASSERT_TRUE(test::eventually([&] { return !session().feed().isScanning(); }));
    EXPECT_FALSE(session().snapshot());
    camera.plugIn();
    EXPECT_TRUE(framesArrive(2));
}

TEST_F(Window, RemembersTheCameraChosenAndSaysWhenItIsGone) {
    const fake_camera::FakeCamera& first = plugInCamera(0, "Built in");
    fake_camera::FakeCamera& second = plugInCamera(2, "Pen & Paper");
    session().feed().openUsualCamera();
    ASSERT_TRUE(
        test::eventually([&] { return session().feed().cameras().size() == 2 && session().snapshot(); }));
    EXPECT_TRUE(action("Built in").isChecked());

    press(Qt::CTRL | Qt::Key_2);
    ASSERT_TRUE(framesArrive(1));
    EXPECT_TRUE(action("Pen && Paper").isChecked());
    EXPECT_FALSE(action("Built in").isChecked());
    EXPECT_TRUE(test::eventually([&] { return !first.isStreaming(); }));

    restart();
    session().feed().openUsualCamera();
    ASSERT_TRUE(framesArrive(1));
    EXPECT_EQ(session().feed().state().title, "Pen & Paper");

    restart();
    second.unplug();
    session().feed().openUsualCamera();
    ASSERT_TRUE(framesArrive(1));
    EXPECT_EQ(toastText(), "Pen & Paper is not available. Using Built in instead.");
}

TEST_F(Window, OffersTheCamerasResolutionsAndRemembersTheChoice) {
    plugInCamera();
    const auto showsSize = [&](const char* size) {
        return test::eventually([&] {
                   return QString("%1 × %2").arg(pictureSize().width()).arg(pictureSize().height()) == size;
               }) &&
               chosenSetting("Resolution") == size;
    };
    EXPECT_FALSE(setting<QWidget>("Resolution").isEnabled());
    session().feed().openUsualCamera();
    ASSERT_TRUE(showsSize("1280 × 720"));
    chooseSetting("Resolution", "1920 × 1080");
    ASSERT_TRUE(showsSize("1920 × 1080"));
    EXPECT_TRUE(becomesSolved());

    restart();
    session().feed().openUsualCamera();
    EXPECT_TRUE(showsSize("1920 × 1080"));
    session().feed().openDemo();
    EXPECT_FALSE(setting<QWidget>("Resolution").isEnabled());
}

TEST_F(Window, NamesEachCameraFaultAndResumesByItself) {
    using fake_camera::Fault;
    fake_camera::FakeCamera& camera = plugInCamera(0, "Desk");
    for (const auto& [fault, cause] : {std::pair(Fault::busy, "Desk is in use by another program"),
                                       std::pair(Fault::denied, "You do not have permission to use Desk"),
                                       std::pair(Fault::slowToOpen, "Opening Desk…")}) {
        camera.setFault(fault);
        session().feed().openCamera({devices().camera(0), "Desk"});
        ASSERT_TRUE(statusBecomes(cause));
        EXPECT_EQ(labelText("noticeHeadline"), cause);
        const overlay::LayerSet layers = session().layers();
        press(Qt::Key_T);
        EXPECT_NE(session().layers(), layers);
        camera.setFault(Fault::none);
        ASSERT_TRUE(becomesSolved());
    }
}

TEST_F(Window, DropsThePictureOfACameraThatBreaksDownAndResumesByItself) {
    using fake_camera::Fault;
    fake_camera::FakeCamera& camera = plugInCamera(0, "Desk");
    session().feed().openUsualCamera();
    ASSERT_TRUE(becomesSolved());
    for (const auto& [fault, cause] : {std::pair(Fault::stalled, "Desk is sending no pictures"),
                                       std::pair(Fault::emptyFrames, "Desk is sending damaged pictures"),
                                       std::pair(Fault::corruptFrames, "Desk is sending damaged pictures")}) {
        camera.setFault(fault);
        ASSERT_TRUE(statusBecomes(cause));
        EXPECT_FALSE(session().snapshot());
        EXPECT_TRUE(setting<QWidget>("Resolution").isEnabled()) << "A smaller one may work";
        camera.setFault(Fault::none);
        ASSERT_TRUE(becomesSolved());
    }
}

TEST_F(Window, FollowsAChangeOfFrameSize) {
    fake_camera::FakeCamera& camera = plugInCamera();
    session().feed().openUsualCamera();
    ASSERT_TRUE(becomesSolved());
    camera.setFault(fake_camera::Fault::smallFrames);
    ASSERT_TRUE(test::eventually([&] { return pictureSize() == QSize(640, 360); }));
    ASSERT_TRUE(becomesSolved());
    const pipeline::ScannedFramePtr shown = session().snapshot().value().scanned;
    for (const cv::Point2f corner : shown->result.puzzles.front().mesh.corners()) {
        EXPECT_TRUE(cv::Rect2f(0, 0, 640, 360).contains(corner));
    }
}

TEST_F(Window, NamesAMetadataNodeAndLeavesItOutOfTheMenu) {
    const fake_camera::FakeCamera metadata(devices().node(1), {"Desk", fake_camera::Formats::metadata, {}});
    plugInCamera(0, "Desk");
    session().feed().openCamera({devices().camera(1), {}});
    ASSERT_TRUE(statusBecomes("Desk is not a device that gives pictures"));
    ASSERT_TRUE(test::eventually([&] { return !session().feed().cameras().empty(); }));
    EXPECT_EQ(session().feed().cameras().size(), 1U);
    choose({"&Camera", "Desk"});
    EXPECT_TRUE(becomesSolved());
}

TEST_F(Window, ShowsNothingStaleWhileACameraOpensAndQuitsWithoutIt) {
    fake_camera::FakeCamera& camera = plugInCamera(0, "Desk");
    session().feed().openDemo();
    ASSERT_TRUE(becomesSolved());
    ASSERT_TRUE(test::eventually([&] { return !session().feed().cameras().empty(); }));
    camera.setFault(fake_camera::Fault::slowToOpen);
    press(Qt::CTRL | Qt::Key_1);
    ASSERT_TRUE(test::eventually([&] { return camera.descriptors() > 0; }));
    ASSERT_TRUE(test::eventually([&] { return !session().feed().isScanning(); }));
    EXPECT_FALSE(session().snapshot());
    EXPECT_EQ(labelText("noticeHeadline"), "Opening Desk…");
    restart();
    EXPECT_GT(camera.descriptors(), 0) << "It should have quit while the camera was still opening";
}

TEST_F(Window, HoldsTheFrameWhilePausedAndStillInspectsAndSavesIt) {
    const fake_camera::FakeCamera& camera = plugInCamera();
    session().feed().openUsualCamera();
    ASSERT_TRUE(becomesSolved());
    pauseAndSettle();
    const int framesServed = camera.framesServed();
    const QImage before = screen();

    press(Qt::Key_Z);
    ASSERT_TRUE(test::eventually([&] { return session().snapshot()->scanned->isReinspection; }));
    const session::Snapshot inspected = session().snapshot().value();
    EXPECT_GT(countChangedPixels(before, screen()), 100);
    press(Qt::CTRL | Qt::Key_S);
    ASSERT_TRUE(test::eventually([&] { return toastText().startsWith("Saved"); }));
    const QImage saved(QDir(snapshotFolder()).entryInfoList(QDir::Files).front().filePath());
    EXPECT_EQ(countChangedPixels(saved, session::render(inspected)), 0);
    EXPECT_EQ(camera.framesServed(), framesServed);
    EXPECT_TRUE(labelText("statusFacts").endsWith("paused"));

    press(Qt::Key_Space);
    EXPECT_TRUE(framesArrive(3));
    EXPECT_FALSE(action("&Pause").isChecked());
}

TEST_F(Window, TurnsTheCameraOffWhileMinimised) {
    const fake_camera::FakeCamera& camera = plugInCamera();
    session().feed().openUsualCamera();
    ASSERT_TRUE(framesArrive(1));
    window().showMinimized();
    EXPECT_TRUE(test::eventually([&] { return !camera.isStreaming(); }));
    window().showNormal();
    EXPECT_TRUE(framesArrive(3));
}

} // namespace
} // namespace sudokucam::window
