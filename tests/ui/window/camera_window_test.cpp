#include "window_fixture.h"

#include <QDir>

namespace sudokucam::window {
namespace {

/// The middle of a cell, clear of the grid's lines.
QRect middleOf(const grid::Mesh& mesh, puzzle::Cell cell) {
    const cv::Point centre = mesh.toPicture({cell.column() + 0.5F, cell.row() + 0.5F});
    const int reach = cvRound(0.27F * mesh.cellSize());
    return {centre.x - reach, centre.y - reach, 2 * reach, 2 * reach};
}

TEST_F(Window, GoesFromACameraToASolvedOverlayAndASavedSnapshot) {
    plugInCamera();
    session().openUsualCamera();
    ASSERT_TRUE(becomesSolved());
    EXPECT_EQ(window().windowTitle(), "Fake Webcam – SudokuCam");

    const source::ScannedFramePtr shown = session().snapshot()->scanned;
    press(Qt::CTRL | Qt::Key_S);
    ASSERT_TRUE(test::eventually([&] { return toastText().startsWith("Saved"); }));
    const QFileInfoList files = QDir(snapshotFolder()).entryInfoList(QDir::Files | QDir::Hidden);
    ASSERT_EQ(files.size(), 1);
    EXPECT_TRUE(toastText().endsWith(files.front().filePath()));

    const QImage saved(files.front().filePath());
    ASSERT_EQ(saved.size(), QSize(1280, 720));
    const QImage bare = model::render({shown, {overlay::LayerSet{}}});
    for (const puzzle::Cell cell : puzzle::kAllCells) {
        const QRect middle = middleOf(shown->result.puzzles.front().mesh, cell);
        EXPECT_EQ(countChangedPixels(saved.copy(middle), bare.copy(middle)) > 20,
                  scene().puzzle().clues[cell].isBlank())
            << "cell " << cell.index();
    }
    EXPECT_TRUE(test::eventually([&] { return labelText("statusFacts").endsWith("fps"); }));
}

TEST_F(Window, WithNoCameraSaysSoAndOffersOpenAndDemo) {
    session().openUsualCamera();
    ASSERT_TRUE(statusBecomes("No camera found"));
    EXPECT_EQ(labelText("noticeHeadline"), "No camera found");
    EXPECT_FALSE(action("&Save Snapshot").isEnabled());
    EXPECT_FALSE(action("&Pause").isEnabled());
    EXPECT_FALSE(action("No Camera Found").isEnabled());

    click("demoButton");
    ASSERT_TRUE(becomesSolved());
    EXPECT_EQ(labelText("noticeHeadline"), "");

    session().openUsualCamera();
    ASSERT_TRUE(statusBecomes("No camera found"));
    click("openButton");
    chooseInDialog(puzzleFile());
    EXPECT_TRUE(becomesSolved());
}

TEST_F(Window, FollowsACameraAsItIsPluggedInAndOut) {
    session().openUsualCamera();
    ASSERT_TRUE(statusBecomes("No camera found"));
    fake_camera::FakeCamera& camera = plugInCamera();
    ASSERT_TRUE(framesArrive(2));

    camera.unplug();
    ASSERT_TRUE(statusBecomes("Fake Webcam was unplugged"));
    test::letEventsRun();
    EXPECT_FALSE(session().snapshot());
    camera.plugIn();
    EXPECT_TRUE(framesArrive(2));
}

TEST_F(Window, RemembersTheCameraChosenAndSaysWhenItIsGone) {
    const fake_camera::FakeCamera& first = plugInCamera(0, "Built in");
    fake_camera::FakeCamera& second = plugInCamera(2, "Pen & Paper");
    session().openUsualCamera();
    ASSERT_TRUE(test::eventually([&] { return session().cameras().size() == 2 && session().snapshot(); }));
    EXPECT_TRUE(action("Built in").isChecked());

    press(Qt::CTRL | Qt::Key_2);
    ASSERT_TRUE(framesArrive(1));
    EXPECT_TRUE(action("Pen && Paper").isChecked());
    EXPECT_FALSE(action("Built in").isChecked());
    EXPECT_TRUE(test::eventually([&] { return !first.isStreaming(); }));

    restart();
    session().openUsualCamera();
    ASSERT_TRUE(framesArrive(1));
    EXPECT_EQ(session().source().title, "Pen & Paper");

    restart();
    second.unplug();
    session().openUsualCamera();
    ASSERT_TRUE(framesArrive(1));
    EXPECT_EQ(toastText(), "Pen & Paper is not available. Using Built in instead.");
}

TEST_F(Window, HoldsTheFrameWhilePausedAndStillInspectsAndSavesIt) {
    const fake_camera::FakeCamera& camera = plugInCamera();
    session().openUsualCamera();
    ASSERT_TRUE(becomesSolved());
    pauseAndSettle();
    const int framesServed = camera.framesServed();
    const QImage before = screen();

    press(Qt::Key_Z);
    ASSERT_TRUE(test::eventually([&] { return session().snapshot()->scanned->isReinspection; }));
    const model::Snapshot inspected = session().snapshot().value();
    EXPECT_GT(countChangedPixels(before, screen()), 100);
    press(Qt::CTRL | Qt::Key_S);
    ASSERT_TRUE(test::eventually([&] { return toastText().startsWith("Saved"); }));
    const QImage saved(QDir(snapshotFolder()).entryInfoList(QDir::Files).front().filePath());
    EXPECT_EQ(countChangedPixels(saved, model::render(inspected)), 0);
    EXPECT_EQ(camera.framesServed(), framesServed);
    EXPECT_TRUE(labelText("statusFacts").endsWith("paused"));

    press(Qt::Key_Space);
    EXPECT_TRUE(framesArrive(3));
    EXPECT_FALSE(action("&Pause").isChecked());
}

TEST_F(Window, TurnsTheCameraOffWhileMinimised) {
    const fake_camera::FakeCamera& camera = plugInCamera();
    session().openUsualCamera();
    ASSERT_TRUE(framesArrive(1));
    window().showMinimized();
    EXPECT_TRUE(test::eventually([&] { return !camera.isStreaming(); }));
    window().showNormal();
    EXPECT_TRUE(framesArrive(3));
}

} // namespace
} // namespace sudokucam::window
