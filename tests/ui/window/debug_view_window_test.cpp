#include "board/board_view.h"
#include "media/video_recorder.h"
#include "store/file_access.h"
#include "window/video_view.h"
#include "window_fixture.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QDir>
#include <QSlider>
#include <QTest>

namespace sudokucam::window {
namespace {

using overlay::Layer;

TEST_F(Window, ShowsANewUserThePictureAloneWithABriefOutline) {
    session().feed().openFile(puzzleFile());
    ASSERT_TRUE(becomesSolved());
    const auto* view = window().findChild<VideoView*>();
    EXPECT_TRUE(test::eventually([&] { return !view->isFlashing(); }));
    EXPECT_EQ(session().layers(), overlay::LayerSet{Layer::solution});
    EXPECT_EQ(view->width(), window().width());
    EXPECT_FALSE(action("&Legend").isVisible());
    EXPECT_FALSE(action("&Enlarge Panel").isVisible());
    EXPECT_FALSE(window().findChild<QSlider*>("position")->isVisible());
}

TEST_F(Window, ToursTheStagesWithTheArrowKeysAndLeavesTheLayersAsTheyWere) {
    session().feed().openFile(puzzleFile());
    ASSERT_TRUE(becomesSolved());
    const QImage before = screen();
    press(Qt::CTRL | Qt::Key_T);
    EXPECT_TRUE(labelText("tourTitle").endsWith(": Threshold"));
    EXPECT_TRUE(test::eventually([&] { return labelText("tourCaption").contains("% of"); }));
    for (int stop = 2; session().debugView().tourStop != Layer::solution; ++stop) {
        press(Qt::Key_Right);
        ASSERT_TRUE(labelText("tourTitle").startsWith(QString::number(stop) + " of"));
    }
    press(Qt::Key_Left);
    EXPECT_NE(session().debugView().tourStop, Layer::solution);
    press(Qt::Key_Escape);
    EXPECT_EQ(labelText("tourTitle"), "");
    QApplication::processEvents();
    EXPECT_EQ(countChangedPixels(screen(), before), 0);
}

TEST_F(Window, InspectsTheCellThatIsClickedOrWalkedTo) {
    const synth::Scene page = plainScene();
    openPicture(synth::photograph(page));
    ASSERT_TRUE(becomesSolved());
    const cv::Point middle = synth::Projection(page.pose).toPicture({0.5F, 4.5F});
    clickPicture({middle.x, middle.y});
    EXPECT_FALSE(session().debugView().inspected) << "a player's click opens no debug view";
    press(Qt::Key_I);
    clickPicture({middle.x, middle.y});
    for (int column = 0; column < puzzle::kClassicSide; ++column) {
        const puzzle::Digit clue = page.clues[puzzle::Cell(4, column)];
        ASSERT_EQ(session().debugView().inspected, puzzle::Cell(4, column));
        const QString start = clue.isBlank() ? "Empty" : "The clue " + QString::number(clue.value());
        ASSERT_TRUE(test::eventually([&] { return labelText("inspectorReason").startsWith(start); }));
        QTest::keyClick(window().windowHandle(), Qt::Key_Right);
    }
    press(Qt::Key_Escape);
    EXPECT_EQ(labelText("inspectorReason"), "");
}

TEST_F(Window, EnlargesAPanelAndZoomsToTheGrid) {
    openPicture(synth::photograph(plainScene()));
    ASSERT_TRUE(becomesSolved());
    auto* view = window().findChild<VideoView*>();
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_F);
    const int whole = view->frameRect().width();
    press(Qt::CTRL | Qt::Key_F);
    EXPECT_NEAR(400. * view->frameRect().width() / 1280, 0.85 * view->height(), 0.1 * view->height());
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_F);
    EXPECT_EQ(view->frameRect().width(), whole);

    const QImage bare = screen();
    session().setLayers({Layer::solution, Layer::houghSpace});
    ASSERT_TRUE(test::eventually(
        [&] { return session().snapshot().value().scanned->result.finderTrace.has_value(); }));
    const int small = countChangedPixels(screen(), bare);
    press(Qt::Key_X);
    EXPECT_GT(countChangedPixels(screen(), bare), 3 * small);
}

TEST_F(Window, ExportsTheStraightenedGridASheetOfLayersAndASlideForEach) {
    session().feed().openFile(puzzleFile());
    ASSERT_TRUE(becomesSolved());
    exportAs("The grid alone, straightened");
    chooseInDialog(pathInHome("flat.png"));
    ASSERT_TRUE(test::eventually([&] { return toastText().endsWith("flat.png"); }));
    const QSize flat = QImage(pathInHome("flat.png")).size();
    EXPECT_EQ(flat.width(), flat.height());
    EXPECT_GT(flat.width(), 400);

    exportAs("All layers, on one sheet");
    ASSERT_TRUE(test::eventually([&] { return toastText().contains(store::displayPath(snapshotFolder())); }));
    EXPECT_GT(QImage(QDir(snapshotFolder()).entryInfoList(QDir::Files).at(0).filePath()).height(), 2000);

    exportAs("All layers, one picture a stage");
    ASSERT_TRUE(
        test::eventually([&] { return toastText().startsWith("Saved") && !toastText().endsWith(".png"); }));
    const QDir slides(
        QDir(snapshotFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot).at(0).filePath());
    EXPECT_EQ(slides.entryList(QDir::Files).size(), overlay::kLayerCount);
    EXPECT_EQ(QImage(slides.filePath("01-black-pixels.png")).size(), QSize(1920, 1080));
}

TEST_F(Window, StepsAndSlidesThroughAVideo) {
    constexpr int kFrames = 50;
    media::VideoRecorder recorder(pathInHome("clip.mp4"), 10, {160, 120});
    for (int index = 0; index < kFrames; ++index) {
        recorder.add(cv::Mat3b(120, 160, cv::Vec3b::all(cv::saturate_cast<uchar>(5 * index))));
    }
    recorder.finish();
    session().feed().openFile(pathInHome("clip.mp4"));
    ASSERT_TRUE(framesArrive(0));
    pauseAndSettle();
    const auto shows = [&](int index) {
        return test::eventually([&] {
            return std::abs(session().snapshot().value().scanned->frame.pixels(60, 80)[1] + 1 - 5 * index) <=
                   2;
        });
    };
    auto* slider = window().findChild<QSlider*>("position");
    slider->setSliderPosition(3020);
    ASSERT_TRUE(shows(30));
    for (const auto& [key, index] : {std::pair{Qt::Key_Right, 31}, {Qt::Key_Left, 30}, {Qt::Key_Left, 29}}) {
        press(Qt::CTRL | key);
        ASSERT_TRUE(shows(index));
        EXPECT_EQ(slider->value(), 100 * index);
    }
    EXPECT_TRUE(session().isPaused());
}

TEST_F(Window, RemembersHighContrast) {
    session().feed().openFile(puzzleFile());
    ASSERT_TRUE(becomesSolved());
    const QImage printed = screen();
    setting<QAbstractButton>("Draw the answer in high contrast").click();
    EXPECT_GT(countChangedPixels(screen(), printed), 1000);
    restart();
    EXPECT_EQ(session().ink(), overlay::InkStyle::highContrast);
}

TEST_F(Window, NamesEachCellOfTheBoardForAScreenReader) {
    session().feed().openFile(puzzleFile());
    ASSERT_TRUE(becomesSolved());
    const QAccessibleInterface* board =
        QAccessible::queryAccessibleInterface(window().findChild<board::BoardView*>());
    ASSERT_EQ(board->childCount(), puzzle::kClassicCellCount);
    for (int index = 0; index < board->childCount(); ++index) {
        const QString place = QString("row %1, column %2").arg(index / 9 + 1).arg(index % 9 + 1);
        EXPECT_TRUE(board->child(index)->text(QAccessible::Name).contains(place, Qt::CaseInsensitive));
    }
}

} // namespace
} // namespace sudokucam::window
