#include "board/board_view.h"
#include "board/puzzle_chooser.h"
#include "board/step_list.h"
#include "board_fixture.h"
#include "game/moves.h"
#include "puzzle/layout_plan.h"
#include "store/file_access.h"
#include "synth/handwriting.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QInputDialog>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QSpinBox>
#include <QTest>

#include <fstream>

namespace sudokucam::window {
namespace {

TEST_F(BoardWindow, SolvesTypedCluesWithNoCamera) {
    type(puzzle::toString(truth().clues));
    EXPECT_EQ(shown(&game::CellState::clue), truth().clues);
    EXPECT_EQ(puzzle::countDigits(shown(&game::CellState::answer)), 0);
    clickButton("Solve");
    EXPECT_EQ(labelText("boardHeadline"), "Solved");
    EXPECT_EQ(boardState().cells[emptyCell()].answer, truth().solution[emptyCell()]);

    beginEmpty();
    EXPECT_EQ(puzzle::countDigits(shown(&game::CellState::clue)), 0);
    press(Qt::CTRL | Qt::Key_Z);
    EXPECT_EQ(shown(&game::CellState::clue), truth().clues);
}

TEST_F(BoardWindow, TypingBeginsAtTheTopAfterClearAndGoesOnWhereUndoLeftOff) {
    clickCell(Cell(4, 4));
    type("1");
    beginEmpty();
    type("19");
    press(Qt::CTRL | Qt::Key_Z);
    type("23");
    EXPECT_EQ(puzzle::toString(shown(&game::CellState::clue)), "123" + std::string(78, '.'));
}

TEST_F(BoardWindow, MarksClashesAsTheyAreTypedAndTellsNoneFromSeveral) {
    type("505");
    EXPECT_TRUE(boardState().cells[Cell(0, 0)].isClashing && boardState().cells[Cell(0, 2)].isClashing);
    EXPECT_EQ(labelText("boardHeadline"), "No solution");
    QTest::keyClick(window().windowHandle(), Qt::Key_Backspace);
    EXPECT_FALSE(boardState().cells[Cell(0, 0)].isClashing);
    QTest::keyClick(window().windowHandle(), Qt::Key_Return);
    EXPECT_EQ(labelText("boardHeadline"), "Several solutions");
    EXPECT_TRUE(labelText("boardAdvice").startsWith("The 80 hatched cells are left open"));

    clickCell(Cell(8, 8));
    clickButton("5");
    EXPECT_FALSE(boardState().cells[Cell(0, 0)].isClashing);
    chooseSetting("Rules", "Diagonal");
    EXPECT_TRUE(boardState().cells[Cell(0, 0)].isClashing);
}

TEST_F(BoardWindow, KeepsThePuzzleAndItsSharpestFrameAfterThePaperIsGone) {
    synth::Scene page = plainScene();
    const cv::Mat3b sharp = synth::photograph(page);
    page.optics.blur = 2.5F;
    const auto videoArea = std::make_shared<std::atomic<int>>(0);
    plugInCamera(0, "Webcam",
                 [videoArea, film = std::array{synth::photograph(page), sharp, synth::photograph(page),
                                               cv::Mat3b(sharp.size(), cv::Vec3b::all(90))}](int) {
                     return film[*videoArea];
                 });
    session().feed().openUsualCamera();
    ASSERT_TRUE(becomesSolved());
    const auto sharpness = [&] {
        return session().snapshot().value().scanned->result.puzzles.at(0).sharpness;
    };
    const float blurred = sharpness();
    for (const bool isSharp : {true, false}) {
        ++*videoArea;
        ASSERT_TRUE(test::eventually([&] { return (sharpness() > 1.2F * blurred) == isSharp; }));
    }
    ++*videoArea;
    ASSERT_TRUE(statusBecomes("Looking"));
    EXPECT_EQ(shown(&game::CellState::clue), truth().clues);

    press(Qt::CTRL | Qt::Key_L);
    EXPECT_GT(sharpness(), 1.2F * blurred);
    click("snapshotButton");
    EXPECT_TRUE(
        test::eventually([&] { return QDir(snapshotFolder()).entryList({"sudoku*.png"}).size() == 1; }));
    press(Qt::Key_Space);
    EXPECT_TRUE(statusBecomes("Looking"));

    restart();
    EXPECT_EQ(shown(&game::CellState::clue), truth().clues);
}

TEST_F(BoardWindow, FreezesOnceOnSolvingIfAsked) {
    choose({"&Camera", "&Freeze on Solving"});
    press(Qt::CTRL | Qt::Key_D);
    ASSERT_TRUE(test::eventually([&] { return session().isPaused(); }));
    EXPECT_TRUE(becomesSolved());
    press(Qt::Key_Space);
    EXPECT_TRUE(framesArrive(5));
    EXPECT_FALSE(session().isPaused());
}

TEST_F(BoardWindow, ACorrectionReachesTheLiveOverlayAndStays) {
    synth::Scene page = plainScene();
    page.clues[emptyCell()] = wrongDigit(emptyCell());
    plugInCamera(0, "Webcam", [picture = synth::photograph(page)](int) { return picture; });
    session().feed().openUsualCamera();
    ASSERT_TRUE(cluesBecome(page.clues));
    clickCell(emptyCell());
    clickButton("Erase");
    ASSERT_TRUE(becomesSolved());
    ASSERT_TRUE(framesArrive(25));
    EXPECT_TRUE(becomesSolved());
    EXPECT_EQ(shown(&game::CellState::clue), truth().clues);
    EXPECT_EQ(std::ssize(cellsDrawnIn()), 81 - puzzle::countDigits(truth().clues));

    press(Qt::CTRL | Qt::Key_Z);
    EXPECT_TRUE(test::eventually(
        [&] { return !session().snapshot().value().scanned->result.puzzles.at(0).solution; }));
    press(Qt::CTRL | Qt::Key_Y);
    EXPECT_TRUE(becomesSolved());
}

TEST_F(BoardWindow, AsksAboutABlottedClueAndOneKeySettlesIt) {
    const solve::GeneratedPuzzle sparse = solve::generatePuzzle(1, puzzle::Layout::classic(), 0);
    const Cell blotted =
        *std::ranges::find_if(sparse.clues.cells(), [&](Cell cell) { return !sparse.clues[cell].isBlank(); });
    synth::Scene page = plainScene();
    page.clues = sparse.clues;
    QPainterPath blot;
    blot.addEllipse(synth::middleOf(blotted), 0.3, 0.35);
    page.covers.push_back({blot, Qt::black});
    plugInCamera(0, "Webcam", [picture = synth::photograph(page)](int) { return picture; });
    session().feed().openUsualCamera();
    const auto* question = window().findChild<QWidget*>("question");
    ASSERT_TRUE(test::eventually([&] { return question->isVisible(); }));
    EXPECT_EQ(session().question().value().cell, blotted);

    type(std::to_string(sparse.clues[blotted].value()));
    EXPECT_FALSE(question->isVisible());
    ASSERT_TRUE(statusBecomes("Solved"));
    EXPECT_EQ(shown(&game::CellState::clue), sparse.clues);
    EXPECT_TRUE(window().findChild<board::BoardView*>()->hasFocus());
}

TEST_F(BoardWindow, TypedWorkComesBackAfterTheCameraTakesTheBoard) {
    type("123");
    const puzzle::Board typed = shown(&game::CellState::clue);
    press(Qt::CTRL | Qt::Key_D);
    ASSERT_TRUE(cluesBecome(truth().clues));
    EXPECT_TRUE(toastText().contains("Ctrl+Z"));
    press(Qt::CTRL | Qt::Key_Z);
    ASSERT_TRUE(framesArrive(5));
    EXPECT_EQ(shown(&game::CellState::clue), typed);

    restart();
    emit action("&Recent Puzzles").menu()->aboutToShow();
    choose({"&Puzzle", "&Recent Puzzles", action("&Recent Puzzles").menu()->actions().at(0)->text()});
    EXPECT_EQ(shown(&game::CellState::clue), truth().clues);
}

TEST_F(BoardWindow, RevealsOnlyTheCellsAskedForAndNothingFlashesUpFirst) {
    click("hintButton");
    restart();
    bool hasShownAny = false;
    const auto watch = QObject::connect(&session(), &session::Session::changed, [&] {
        hasShownAny |= puzzle::countDigits(shown(&game::CellState::answer)) > 0 ||
                       (session().snapshot() && !cellsDrawnIn().empty());
    });
    const synth::Scene page = plainScene();
    openPicture(synth::photograph(page));
    ASSERT_TRUE(statusBecomes("Puzzle read"));
    clickCell(emptyCell(0));
    QObject::disconnect(watch);
    EXPECT_FALSE(hasShownAny);
    QTest::keyClick(window().windowHandle(), Qt::Key_Return);
    const cv::Point onPaper =
        synth::Projection(page.pose).toPicture({emptyCell(9).column() + 0.5F, emptyCell(9).row() + 0.5F});
    clickPicture({onPaper.x, onPaper.y});
    choose({"&Puzzle", "Re&veal This Cell"});
    EXPECT_EQ(puzzle::countDigits(shown(&game::CellState::answer)), 2);
    EXPECT_EQ(cellsDrawnIn(), (std::vector{emptyCell(0), emptyCell(9)}));
}

TEST_F(BoardWindow, ChecksEntriesWithoutGivingDigitsAndExplainsTheNextStep) {
    click("hintButton");
    openPicture(synth::photograph(plainScene()));
    clickCell(emptyCell(0));
    type(std::to_string(truth().solution[emptyCell(0)].value()));
    clickCell(emptyCell(1));
    type(std::to_string(wrongDigit(emptyCell(1)).value()));
    EXPECT_FALSE(boardState().cells[emptyCell(1)].isWrong);
    clickButton("Check");
    EXPECT_EQ(labelText("boardHeadline"), "1 mistake");
    EXPECT_TRUE(boardState().cells[emptyCell(1)].isWrong && !boardState().cells[emptyCell(0)].isWrong);
    EXPECT_EQ(shown(&game::CellState::clue), truth().clues);
    EXPECT_EQ(puzzle::countDigits(shown(&game::CellState::answer)), 0);

    clickButton("Hint");
    EXPECT_EQ(boardState().mistake.value().cells.front(), emptyCell(1));
    clickButton("Hint");
    clickButton("Hint");
    ASSERT_TRUE(test::eventually([&] { return boardState().step.has_value(); }));
    EXPECT_GE(cellsDrawnIn().size(), 9U) << "the house is tinted";
    QTest::keyClick(window().windowHandle(), Qt::Key_Escape);
    EXPECT_TRUE(cellsDrawnIn().empty());
    for (int stage = 0; stage < 3; ++stage) {
        clickButton("Hint");
    }
    const Cell first = boardState().step.value().cells.front();
    EXPECT_TRUE(labelText("boardAdvice")
                    .contains(QString("row %1, column %2").arg(first.row() + 1).arg(first.column() + 1)));
    EXPECT_EQ(puzzle::countDigits(shown(&game::CellState::answer)), 1);
    EXPECT_EQ(std::ranges::count(cellsDrawnIn(), first), 1);
    press(Qt::CTRL | Qt::Key_H);
    EXPECT_EQ(boardState().cells[first].answer, truth().solution[first]);
    EXPECT_EQ(labelText("boardHeadline"), "Step taken");
}

TEST_F(BoardWindow, FindsAMistakeOnThePaperAndPointsToItBeforeAnyStep) {
    synth::Scene page = plainScene();
    synth::Hand hand(1, synth::WritingTool::bluePen);
    const Cell slip = emptyCell(7);
    page.style.scribbles = {hand.write(wrongDigit(slip), slip),
                            hand.write(truth().solution[emptyCell()], emptyCell()),
                            hand.write(truth().solution[emptyCell(1)], emptyCell(1))};
    openPicture(synth::photograph(page));
    ASSERT_TRUE(statusBecomes("1 mistake"));
    EXPECT_TRUE(shown(&game::CellState::answer).isBlank());
    EXPECT_TRUE(boardState().cells[slip].isWrong);
    EXPECT_EQ(std::ranges::count(boardState().cells, true, &game::CellState::isClashing), 0);

    press(Qt::CTRL | Qt::Key_H);
    EXPECT_EQ(boardState().mistake.value().cells.front(), slip);
    EXPECT_FALSE(boardState().step);
    EXPECT_TRUE(shown(&game::CellState::answer).isBlank());
    press(Qt::CTRL | Qt::Key_H);
    EXPECT_TRUE(boardState().cells[slip].entry.isBlank());
    click("checkButton");
    EXPECT_TRUE(statusBecomes("1 mistake")) << "it is still on the paper";
    session().gameModel().setEntry(slip, truth().solution[slip]);
    EXPECT_EQ(boardState().cells[slip].onPaper, wrongDigit(slip));
    EXPECT_TRUE(statusBecomes("1 mistake")) << "the paper is checked as it stands";

    // The typed digit survives both a scan that misses the cell and a new digit on the paper.
    page.style.scribbles.front() = {};
    openPicture(synth::photograph(page));
    ASSERT_TRUE(statusBecomes("All 3 right so far"));

    page.style.scribbles.front() = hand.write(Digit(wrongDigit(slip).value() % 9 + 1), slip);
    openPicture(synth::photograph(page));
    EXPECT_TRUE(statusBecomes("1 mistake"));
    EXPECT_EQ(boardState().cells[slip].entry, truth().solution[slip]);
}

TEST_F(BoardWindow, CopiesSavesAndOpensPuzzleText) {
    paste(puzzle::toString(truth().clues));
    ASSERT_TRUE(cluesBecome(truth().clues));
    QApplication::clipboard()->clear();
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    EXPECT_EQ(QApplication::clipboard()->text().toStdString(), puzzle::toString(truth().clues));
    for (const char* name : {"a.sdk", "a.ss", "a.sdm"}) {
        press(Qt::CTRL | Qt::Key_U);
        chooseInDialog(pathInHome(name));
        ASSERT_TRUE(test::eventually([&] { return toastText().endsWith(name); }));
        beginEmpty();
        press(Qt::CTRL | Qt::Key_O);
        chooseInDialog(pathInHome(name));
        ASSERT_TRUE(cluesBecome(truth().clues));
    }
    exportAs("PDF of the board");
    chooseInDialog(pathInHome("a.pdf"));
    QFile pdf(pathInHome("a.pdf"));
    ASSERT_TRUE(test::eventually([&] { return pdf.open(QIODevice::ReadOnly); }));
    EXPECT_TRUE(pdf.readAll().contains("/Count 2"));
}

TEST_F(BoardWindow, AGameKeepsItsProgressThroughTheClipboardAndAFile) {
    paste(puzzle::toString(truth().clues));
    ASSERT_TRUE(cluesBecome(truth().clues));
    session().gameModel().setEntry(emptyCell(), truth().solution[emptyCell()]);
    press(Qt::CTRL | Qt::Key_M);
    const auto progress = [&] {
        return game::toPlayedPuzzle(session().gameModel().game(), boardState()).progress;
    };
    const notation::Progress played = progress();
    ASSERT_FALSE(played.notes.isBlank());
    exportAs("HoDoKu line", "C&opy");
    press(Qt::CTRL | Qt::Key_U);
    chooseInDialog(pathInHome("game"));
    ASSERT_TRUE(test::eventually([&] { return toastText().endsWith("game.json"); }));

    beginEmpty();
    press(Qt::CTRL | Qt::Key_V);
    EXPECT_TRUE(test::eventually([&] { return progress() == played; }));
    beginEmpty();
    session().feed().openFile(pathInHome("game.json"));
    EXPECT_TRUE(test::eventually([&] { return progress() == played; }));
}

TEST_F(BoardWindow, ListsAllStepsOnlyWhenAskedAndLeavesTheGameAlone) {
    paste(puzzle::toString(truth().clues));
    ASSERT_TRUE(cluesBecome(truth().clues));
    EXPECT_EQ(window().findChild<board::StepList*>(), nullptr);
    const game::Game before = session().gameModel().game();
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_H);
    auto* list = window().findChild<board::StepList*>();
    auto* rows = list->findChild<QListWidget*>();
    ASSERT_TRUE(test::eventually([&] { return rows->count() >= 81 - puzzle::countDigits(truth().clues); }));
    const QImage first = list->findChild<board::BoardView*>()->grab().toImage();
    QTest::keyClick(rows, Qt::Key_End);
    EXPECT_GT(countChangedPixels(first, list->findChild<board::BoardView*>()->grab().toImage()), 1000);
    list->close();
    EXPECT_FALSE(boardState().walkthrough);
    EXPECT_TRUE(session().gameModel().game() == before);
}

TEST_F(BoardWindow, ADamagedFileGetsItsLineAndCauseAndLeavesTheBoard) {
    openPicture(synth::photograph(plainScene()));
    store::writeWholeFile(pathInHome("bad.sdk"), QByteArray("1........\n").repeated(3) + "1.......\n" +
                                                     QByteArray(".........\n").repeated(5));
    session().feed().openFile(pathInHome("bad.sdk"));
    ASSERT_TRUE(test::eventually([&] {
        return toastText().contains("bad.sdk: line 4: the row has 8 cells");
    })) << toastText().toStdString();
    EXPECT_EQ(shown(&game::CellState::clue), truth().clues);
}

TEST_F(BoardWindow, ChoosesFromALongList) {
    const std::string other =
        puzzle::toString(solve::generatePuzzle(9, puzzle::Layout::classic(), 30).clues) + '\n';
    std::ofstream list(pathInHome("list.sdm").toStdString());
    for (int number = 1; number <= 3000; ++number) {
        list << (number == 2345 ? puzzle::toString(truth().clues) + '\n' : other);
    }
    list.close();
    session().feed().openFile(pathInHome("list.sdm"));
    ASSERT_TRUE(test::eventually([&] { return window().findChild<board::PuzzleChooser*>() != nullptr; }));
    auto* number = window().findChild<board::PuzzleChooser*>()->findChild<QSpinBox*>();
    QTest::keyClicks(number, "2345");
    QTest::keyClick(number, Qt::Key_Return);
    EXPECT_TRUE(cluesBecome(truth().clues));
}

TEST_F(BoardWindow, AnEmptyKillerSaysHowToDrawItsCages) {
    beginEmpty("Killer Sudoku");
    const auto* box = window().findChild<QMessageBox*>();
    ASSERT_NE(box, nullptr);
    EXPECT_TRUE(box->text().contains("Ctrl+G"));
    EXPECT_EQ(puzzle::countDigits(session().gameModel().game().clues()), 0);
}

TEST_F(BoardWindow, TakesLettersOnALargeBoardAndKeepsThem) {
    beginEmpty("Sudoku 16 × 16");
    const overlay::LayerSet layers = session().layers();
    type("gb.3");
    EXPECT_EQ(session().layers(), layers);
    clickButton("F");
    restart();
    EXPECT_EQ(puzzle::toString(session().gameModel().game().clues(), boardState().layout).substr(0, 5),
              "GB.3F");
}

TEST_F(BoardWindow, MakesACageOfMarkedCellsThatCanBeUndoneAndCopied) {
    QTest::keyClick(window().windowHandle(), Qt::Key_Right, Qt::ShiftModifier);
    press(Qt::CTRL | Qt::Key_G);
    enterSum(17);
    const puzzle::Layout killer = puzzle::makeLayout({.cages = {{17, {0, 1}}}});
    EXPECT_EQ(boardState().layout, killer);
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    press(Qt::CTRL | Qt::Key_Z);
    EXPECT_EQ(boardState().layout, puzzle::Layout::classic());
    press(Qt::CTRL | Qt::Key_V);
    EXPECT_TRUE(test::eventually([&] { return boardState().layout == killer; }));
    restart();
    EXPECT_EQ(boardState().layout, killer);
}

TEST_F(BoardWindow, TakesAKillerFromThePageAndTeachesItsSums) {
    const synth::DemoScene killer({1280, 720}, puzzle::Rules::killer, 6);
    openPicture(killer.frame(0));
    ASSERT_TRUE(test::eventually([&] { return boardState().position.has_value(); }));
    EXPECT_EQ(boardState().position.value().solution, killer.puzzle().solution);
    EXPECT_EQ(labelText("boardHeadline"), "Solved as Killer Sudoku 6 × 6");
    const std::vector<hints::Step> steps = hints::walkThrough(boardState().position.value());
    EXPECT_GT(std::ranges::count(steps, hints::Technique::cageSum, &hints::Step::technique), 0);
    EXPECT_EQ(std::ranges::count(steps, hints::Technique::reveal, &hints::Step::technique), 0);
}

} // namespace
} // namespace sudokucam::window
