#include "store/file_access.h"
#include "window_fixture.h"

#include <QApplication>
#include <QDir>
#include <QMimeData>
#include <QPushButton>

namespace sudokucam::window {
namespace {

TEST_F(Window, WarnsForAsLongAsTheBoardIsUnsavedAndAsksBeforeQuitting) {
    const QString boardFile = settingsFile() + ".board";
    ASSERT_TRUE(QDir().mkdir(boardFile));
    session().gameModel().setClue({0, 0}, puzzle::Digit(5));
    ASSERT_TRUE(test::eventually([&] { return labelText("unsavedWarning").contains(boardFile); }));
    EXPECT_FALSE(window().close());
    ASSERT_NE(QApplication::activeModalWidget(), nullptr);
    QApplication::activeModalWidget()->close();

    ASSERT_TRUE(QDir().rmdir(boardFile));
    EXPECT_TRUE(test::eventually([&] { return labelText("unsavedWarning").isEmpty(); }));
    restart();
    EXPECT_EQ(puzzle::countDigits(session().gameModel().game().clues()), 1);
}

TEST_F(Window, QuitsWithoutSavingOnlyIfToldTo) {
    ASSERT_TRUE(QDir().mkdir(settingsFile() + ".board"));
    session().gameModel().setClue({0, 0}, puzzle::Digit(5));
    EXPECT_FALSE(window().close());
    window().findChild<QPushButton*>("dropWorkButton")->click();
    EXPECT_TRUE(test::eventually([&] { return !window().isVisible(); }));
}

TEST_F(Window, WhatWasOpenedLastLandsLast) {
    const puzzle::Board later = solve::generatePuzzle(8, puzzle::Layout::classic(), 30).clues;
    // Text in a file is slow, as it is first tried as a picture.
    store::writeWholeFile(pathInHome("slow.txt"),
                          QByteArray::fromStdString(toString(scene().puzzle().clues)));
    QMimeData pasted;
    pasted.setText(QString::fromStdString(toString(later)));
    for (const char* name : {"slow.txt", "absent.png"}) {
        session().feed().openFile(pathInHome(name));
        session().feed().openMimeData(pasted);
        ASSERT_TRUE(test::eventually([&] { return !session().feed().isOpening(); }));
        EXPECT_EQ(session().gameModel().game().clues(), later);
        EXPECT_EQ(toastText(), "");
    }
}

TEST_F(Window, ShowsNoOldErrorOrOldSuccessBesideALaterPicture) {
    press(Qt::Key_F9);
    session().feed().openFile(puzzleFile());
    ASSERT_TRUE(becomesSolved());
    session().feed().openFile(pathInHome("absent.png"));
    ASSERT_TRUE(test::eventually([&] { return toastText().contains("absent.png"); }));
    EXPECT_EQ(labelText("boardHeadline"), "Solved");

    openPicture(cv::Mat3b(300, 400, cv::Vec3b::all(200)));
    ASSERT_TRUE(statusBecomes("No sudoku found"));
    EXPECT_EQ(toastText(), "");
    EXPECT_EQ(labelText("boardHeadline"), "The board is empty");
    press(Qt::CTRL | Qt::Key_Z);
    EXPECT_EQ(session().gameModel().game().clues(), scene().puzzle().clues);
    EXPECT_EQ(labelText("boardHeadline"), "The last puzzle");
}

TEST_F(Window, SolveOnAnUnsureLiveScanGivesASteadyAnswer) {
    synth::Scene page = plainScene();
    page.clues = solve::generatePuzzle(5, puzzle::Layout::classic(), 0).clues;
    const puzzle::Cell hidden = *std::ranges::find_if(
        page.clues.cells(), [&](puzzle::Cell cell) { return cell.row() > 2 && !page.clues[cell].isBlank(); });
    page.slip = cv::Rect2f(hidden.column() - 0.1F, hidden.row() - 0.1F, 1.2F, 1.2F);
    plugInCamera(0, "Desk", [picture = synth::photograph(page)](int) { return picture; });
    session().feed().openUsualCamera();
    ASSERT_TRUE(test::eventually([&] { return !session().gameModel().game().isBlank(); }));
    ASSERT_EQ(session().gameModel().game().trust, game::Trust::unchecked);
    // Change the game directly, since a correction would settle the scan by itself.
    game::Game checked = session().gameModel().game();
    checked.paper.clues = page.clues;
    session().gameModel().put(checked);
    session().gameModel().acceptClues();
    ASSERT_TRUE(statusBecomes("Solved"));
    int blinks = 0;
    const auto watch = QObject::connect(&session(), &session::Session::changed, [&] {
        blinks += static_cast<int>(scan::countSolved(session().snapshot().value().scanned->result) == 0);
    });
    EXPECT_TRUE(framesArrive(40));
    QObject::disconnect(watch);
    EXPECT_EQ(blinks, 0);
}

} // namespace
} // namespace sudokucam::window
