#include "board/board_painter.h"
#include "board_fixture.h"
#include "puzzle/layout_plan.h"
#include "synth/handwriting.h"
#include "window/video_view.h"

#include <QDockWidget>
#include <QPainter>
#include <QStatusBar>

namespace sudokucam::window {
namespace {

TEST_F(BoardWindow, AWrittenPageOpensInCheckAndShowsNoAnswerInAnyFrameUntilSolveIsPressed) {
    synth::Scene page = plainScene();
    synth::Hand hand(1, synth::WritingTool::bluePen);
    const Cell slip = emptyCell(7);
    page.style.scribbles = {hand.write(wrongDigit(slip), slip),
                            hand.write(truth().solution[emptyCell()], emptyCell())};
    // First scan the same puzzle without entries.
    openPicture(synth::photograph(plainScene()));
    ASSERT_TRUE(becomesSolved());
    EXPECT_TRUE(action("&Solve").isChecked());
    plugInCamera(0, "Webcam", [picture = synth::photograph(page)](int) { return picture; });
    session().feed().openUsualCamera();
    int spoilt = 0;
    const auto watch = QObject::connect(&session(), &session::Session::changed, [&] {
        if (const auto now = session().snapshot(); now && !now->scanned->result.puzzles.empty()) {
            spoilt += static_cast<int>(!shown(&game::CellState::answer).isBlank());
            spoilt += static_cast<int>(
                std::ranges::count_if(cellsDrawnIn(), [&](Cell cell) { return cell != slip; }));
        }
    });
    ASSERT_TRUE(statusBecomes("1 mistake"));
    ASSERT_TRUE(framesArrive(5));
    QObject::disconnect(watch);
    EXPECT_EQ(spoilt, 0);
    EXPECT_TRUE(action("&Check").isChecked() && !action("&Solve").isChecked());
    EXPECT_EQ(session().snapshot().value().presentation.annotations.value().cells[slip].grade,
              puzzle::Grade::wrong);

    click("solveButton");
    EXPECT_EQ(boardState().cells[slip].answer, truth().solution[slip]);
    EXPECT_GT(cellsDrawnIn().size(), 40U);
    restart();
    EXPECT_EQ(boardState().mode, game::Mode::check);
}

TEST_F(BoardWindow, APlayedGameKeepsItsAnswerHiddenThoughItIsErasedOrLeavesTheBoard) {
    openPicture(synth::photograph(plainScene()));
    ASSERT_TRUE(becomesSolved());
    game::GameModel& model = session().gameModel();
    model.setEntry(emptyCell(), wrongDigit(emptyCell()));
    model.setEntry(emptyCell(), Digit());
    EXPECT_EQ(boardState().mode, game::Mode::check);

    model.toggleNote(emptyCell(), Digit(1));
    model.clear();
    EXPECT_EQ(cellsDrawnIn().size(), 0U);
    click("solveButton");
    EXPECT_GT(cellsDrawnIn().size(), 40U);

    restart();
    EXPECT_EQ(boardState().mode, game::Mode::check);
    session().feed().openFile(pathInHome("absent.png"));
    EXPECT_TRUE(test::eventually([&] { return session().isBoardOfEarlierPicture(); }));
}

TEST_F(BoardWindow, AHintHidesTheAnswerMarksWhatBlocksAndIsCoveredByNoMessage) {
    openPicture(synth::photograph(plainScene()));
    ASSERT_TRUE(becomesSolved());
    click("snapshotButton");
    ASSERT_TRUE(test::eventually([&] { return !toastText().isEmpty(); }));
    press(Qt::Key_H);
    EXPECT_TRUE(shown(&game::CellState::answer).isBlank());
    EXPECT_TRUE(action("&Hint").isChecked());
    EXPECT_EQ(toastText(), "");
    ASSERT_TRUE(test::eventually([&] { return boardState().step.has_value(); }));
    click("hintButton");
    click("hintButton");
    const hints::Step step = boardState().step.value();
    ASSERT_FALSE(step.blockers.empty());
    EXPECT_TRUE(labelText("boardAdvice").contains("blocked by"));

    session::Snapshot marked = session().snapshot().value();
    const QImage withRings = session::render(marked);
    marked.presentation.annotations.value().hint.value().step.value().blockers.clear();
    EXPECT_GT(countChangedPixels(withRings, session::render(marked)), 100);

    click("snapshotButton");
    ASSERT_TRUE(test::eventually([&] { return window().statusBar()->currentMessage().startsWith("Saved"); }));
    EXPECT_EQ(toastText(), "");
}

TEST_F(BoardWindow, SaysThatAGameIsFinishedThoughAHintFilledInItsLastCell) {
    openPicture(synth::photograph(plainScene()));
    ASSERT_TRUE(becomesSolved());
    for (int index = 1; index < 81 - puzzle::countDigits(truth().clues); ++index) {
        session().gameModel().setEntry(emptyCell(index), truth().solution[emptyCell(index)]);
    }
    EXPECT_TRUE(statusBecomes("All "));
    click("hintButton");
    ASSERT_TRUE(test::eventually([&] { return boardState().step.has_value(); }));
    for (int stage = 0; stage < 3; ++stage) {
        click("hintButton");
    }
    for (const char* mode : {"hintButton", "checkButton", "solveButton"}) {
        click(mode);
        EXPECT_EQ(labelText("boardHeadline"), "Finished, and all correct");
        EXPECT_TRUE(statusBecomes("Finished, and all correct"));
    }
}

TEST_F(BoardWindow, GrowsBesideAPictureForASamuraiAndForLargerText) {
    window().resize(1366, 768 - 60);
    openPicture(synth::photograph(plainScene()));
    const auto side = [&] { return window().findChild<board::BoardView*>()->square().width(); };
    ASSERT_TRUE(test::eventually([&] { return side() > 340; })) << side();
    const int usual = side();
    beginEmpty("Samurai Sudoku");
    EXPECT_TRUE(test::eventually([&] { return side() >= 21 * 27; })) << side();
    EXPECT_GT(window().findChild<QDockWidget*>()->width(), window().width() / 2);
    EXPECT_TRUE(window().findChild<VideoView*>()->isVisible());

    const QFont font = QApplication::font();
    QApplication::setFont(QFont(font.family(), 3 * font.pointSize() / 2));
    restart();
    window().resize(1366, 768 - 60);
    openPicture(synth::photograph(plainScene()));
    EXPECT_TRUE(test::eventually([&] { return side() > 1.2 * usual; })) << side();
    QApplication::setFont(font);
}

TEST_F(BoardWindow, UsesThePapersNumbersForDigitsAboveNine) {
    game::Game scanned =
        game::GameModel::newGame(game::Origin::scanned, puzzle::usualLayout(16).writingNumbers(true));
    scanned.paper.clues[Cell(0, 1)] = Digit(16);
    session().gameModel().put(scanned);
    restart();
    type("12");
    EXPECT_EQ(boardState().cells[Cell(0, 0)].clue, Digit(12));
    clickCell(Cell(0, 2));
    clickButton("10");
    EXPECT_TRUE(window().findChild<board::BoardView*>()->accessibleDescription().contains("clue 10"));
    type("1");
    EXPECT_TRUE(test::eventually([&] { return boardState().cells[Cell(0, 2)].clue == Digit(1); }));
}

TEST(BoardColours, OnlyAWrongEntryIsRedAndItsGroundIsNeverGreen) {
    for (const QColor ground : {QColor(Qt::white), QColor(Qt::black)}) {
        game::BoardState boardState;
        boardState.cells[Cell(0, 0)].entry = boardState.cells[Cell(4, 4)].entry = Digit(5);
        boardState.cells[Cell(4, 4)].isWrong = true;
        QImage image(450, 450, QImage::Format_RGB32);
        QPainter painter(&image);
        board::paintBoard(painter, image.rect(), boardState,
                          board::BoardColours::forPalette(QPalette(ground)), {false, Digit(5)});
        const auto countIn = [&](int corner, const auto& counts) {
            int count = 0;
            for (int index = 0; index < 44 * 44; ++index) {
                count += static_cast<int>(
                    counts(image.pixelColor(corner + 3 + index % 44, corner + 3 + index / 44)));
            }
            return count;
        };
        const auto isRed = [](const QColor& colour) { return colour.red() > colour.blue() + 30; };
        EXPECT_EQ(countIn(0, isRed), 0);
        EXPECT_GT(countIn(200, isRed), 100);
        EXPECT_EQ(countIn(200,
                          [](const QColor& colour) {
                              return colour.green() > std::max(colour.red(), colour.blue());
                          }),
                  0);
    }
}

} // namespace

} // namespace sudokucam::window
