#include "board_fixture.h"
#include "puzzle/layout_edits.h"
#include "session/scan_update.h"
#include "solve/solver.h"
#include "synth/variant_puzzles.h"
#include "window/corner_picker.h"
#include "window/video_view.h"

namespace sudokucam::window {
namespace {

TEST_F(BoardWindow, ReadsAGridWithoutLinesOnceItsCornersAreDragged) {
    synth::Scene page = plainScene();
    page.style.thinLine = page.style.thickLine = page.style.border = 0;
    const cv::Mat3b picture = synth::photograph(page);
    plugInCamera(0, "Webcam", [picture](int) { return picture.clone(); });
    for (const bool isStill : {false, true}) {
        if (isStill) {
            openPicture(picture);
        } else {
            session().feed().openUsualCamera();
            ASSERT_TRUE(framesArrive(1));
            pauseAndSettle();
        }
        ASSERT_TRUE(statusBecomes("No sudoku found"));
        click("cornersButton");
        QApplication::processEvents();
        auto* picker = window().findChild<CornerPicker*>();
        const QPolygonF wanted =
            window().findChild<VideoView*>()->outlineOf(synth::Projection(page.pose).mesh().corners());
        const int reach = picker->width() / 6;
        for (int index = 0; const QPoint way : {QPoint(-1, -1), QPoint(1, -1), QPoint(1, 1), QPoint(-1, 1)}) {
            QTest::mousePress(picker, Qt::LeftButton, {}, picker->rect().center() + way * reach);
            QTest::mouseMove(picker, wanted[index].toPoint() + QPoint(1, -1));
            QTest::mouseRelease(picker, Qt::LeftButton, {}, wanted[index++].toPoint());
        }
        QTest::keyClick(window().windowHandle(), Qt::Key_Return);
        EXPECT_TRUE(becomesSolved());
        EXPECT_EQ(shown(&game::CellState::clue), truth().clues);
    }
}

TEST_F(BoardWindow, ARefusalOffersToCheckTheCellsOneAfterAnother) {
    const solve::GeneratedPuzzle sparse = solve::generatePuzzle(1, puzzle::Layout::classic(), 0);
    synth::Scene page = plainScene();
    page.clues = sparse.clues;
    for (int count = 0; const Cell cell : sparse.clues.cells()) {
        if (!sparse.clues[cell].isBlank() && ++count % 4 == 0) {
            QPainterPath blot;
            blot.addEllipse(synth::middleOf(cell), 0.3, 0.35);
            page.covers.push_back({blot, Qt::black});
        }
    }
    openPicture(synth::photograph(page));
    ASSERT_FALSE(session().question());
    EXPECT_FALSE(session().status().text().contains("layer"));
    click("solveButton");
    EXPECT_TRUE(shown(&game::CellState::answer).isBlank()) << "a mode vouches for nothing";
    click("reviewButton");
    const int count = session().question().value().count;
    EXPECT_GE(count, std::ssize(page.covers));
    for (int number = 1; const auto question = session().question(); ++number) {
        ASSERT_EQ(question->number, number);
        type(std::to_string(sparse.clues[question->cell].value()));
    }
    ASSERT_TRUE(statusBecomes("Solved"));
    EXPECT_EQ(boardState().position.value().solution, sparse.solution);
}

TEST_F(BoardWindow, AClashIsCheckedFromItsTwoCellsAndEnterAgrees) {
    synth::Scene page = plainScene();
    const Cell misprint = emptyCell();
    const Cell twin = *std::ranges::find_if(page.clues.cells(), [&](Cell cell) {
        return cell.row() == misprint.row() && !page.clues[cell].isBlank();
    });
    page.clues[misprint] = page.clues[twin];
    openPicture(synth::photograph(page));
    ASSERT_TRUE(statusBecomes("Two clues clash"));
    click("reviewButton");
    while (const auto question = session().question()) {
        ASSERT_EQ(question->reading, page.clues[twin]);
        QTest::keyClick(window().windowHandle(),
                        question->cell == misprint ? Qt::Key_Delete : Qt::Key_Return);
    }
    EXPECT_TRUE(becomesSolved());
}

TEST_F(BoardWindow, NamesAWrongTotalAndTakesClicksOnSumsAndOutlines) {
    const puzzle::LayoutPlan right{.side = 4,
                                   .cages = {{3, {0, 1}},
                                             {9, {2, 3, 7}},
                                             {5, {4, 8}},
                                             {5, {5, 6}},
                                             {8, {9, 12, 13}},
                                             {7, {10, 11}},
                                             {3, {14, 15}}}};
    puzzle::LayoutPlan wrong = right;
    wrong.cages[3].sum = 6;
    // The cages alone leave several solutions.
    puzzle::Board clues = solve::solve(puzzle::Board(4), puzzle::makeLayout(right)).solution;
    std::fill_n(clues.begin(), 4, Digit());
    session().gameModel().open(clues, {}, puzzle::makeLayout(wrong));
    EXPECT_TRUE(labelText("boardAdvice").startsWith("The sums come to 41, and must come to 40."));
    clickBoard({1.15, 1.15});
    enterSum(5);
    EXPECT_EQ(boardState().layout, puzzle::makeLayout(right));
    EXPECT_EQ(labelText("boardHeadline"), "Solved as Killer Sudoku 4 × 4");

    clickBoard({1, 0.6});
    enterSum(1);
    enterSum(2);
    EXPECT_EQ(boardState().layout.cages().size(), right.cages.size() + 1);
    clickBoard({1, 0.6});
    enterSum(3);
    EXPECT_EQ(boardState().layout, puzzle::makeLayout(right));
}

TEST_F(BoardWindow, AWallThatTheScannerMissedIsAddedByAClick) {
    synth::RandomSource random(1);
    const synth::VariantPuzzle jigsaw = synth::randomVariant(puzzle::Rules::jigsaw, 6, random);
    scan::Puzzle found;
    found.layout = puzzle::usualLayout(6);
    found.isLayoutRead = false;
    found.cells = puzzle::PerCell<verdict::CellReading>(6);
    std::ranges::transform(jigsaw.made.clues, found.cells.begin(), [](Digit clue) {
        return verdict::CellReading{clue.isBlank() ? verdict::Content::empty : verdict::Content::clue, clue};
    });
    std::optional<puzzle::Edge> missed;
    for (const puzzle::Edge& edge : puzzle::edgesOfSquare(6)) {
        const bool isWall = puzzle::Walls(jigsaw.layout).has(edge);
        missed = isWall && !missed && edge.isUpright() ? edge : missed;
        found.walls.push_back(isWall && missed != edge ? 9 : -9);
    }
    session().gameModel().put(
        session::updatedFromScan(game::GameModel::newGame(game::Origin::scanned, found.layout), found));
    restart();
    EXPECT_EQ(labelText("boardHeadline"), "The walls are not complete");
    EXPECT_EQ(std::ranges::count(boardState().cells, true, &game::CellState::isCageDoubtful), 12);
    clickBoard({1. * missed.value().to.column(), missed.value().to.row() + 0.5});
    EXPECT_EQ(puzzle::Walls(boardState().layout), puzzle::Walls(jigsaw.layout));
    click("acceptButton");
    EXPECT_EQ(boardState().position.value().solution, jigsaw.made.solution);
}

TEST_F(BoardWindow, MarksTheCageWhoseSumIsHidden) {
    const synth::DemoScene killer({1280, 720}, puzzle::Rules::killer, 6);
    const cv::Mat3b picture = killer.frame(0);
    openPicture(picture);
    const scan::Puzzle found = session().snapshot().value().scanned->result.puzzles.at(0);
    EXPECT_EQ(std::ranges::count(boardState().cells, true, &game::CellState::isCageDoubtful), 0);
    press(Qt::Key_F9);
    session().gameModel().remove();
    // Hide several sums, since a single missing sum would follow from the total.
    const std::span blotted = std::span(found.layout.cages()).subspan(2, 4);
    for (const puzzle::Cage& cage : blotted) {
        const cv::Point2f corner(cage.cells.front().column() + 0.24F, cage.cells.front().row() + 0.2F);
        cv::circle(picture, found.mesh.toPicture(corner), cvRound(0.17 * found.mesh.cellSize()),
                   cv::Scalar::all(40), cv::FILLED);
    }
    openPicture(picture);
    ASSERT_FALSE(boardState().position);
    click("reviewButton");
    EXPECT_TRUE(window().findChild<board::BoardView*>()->isVisible());
    for (const puzzle::Cage& cage : blotted) {
        EXPECT_TRUE(boardState().cells[cage.cells.front()].isCageDoubtful);
    }
    EXPECT_LT(std::ranges::count(boardState().cells, true, &game::CellState::isCageDoubtful), 24);
}

TEST_F(BoardWindow, APageOfOtherSymbolsIsTypedInCropByCrop) {
    synth::Scene page = plainScene();
    page.style.typeface = synth::Typeface::spelling("ΓΔΘΛΞΠΣΦΩ", QFont("DejaVu Sans"));
    openPicture(synth::photograph(page));
    ASSERT_TRUE(statusBecomes("The symbols do not read"));
    click("reviewButton");
    while (const auto question = session().question()) {
        type(std::to_string(page.clues[question->cell].value()));
    }
    ASSERT_EQ(shown(&game::CellState::clue), page.clues);
    ASSERT_TRUE(test::eventually([&] { return !session().feed().isScanning(); }));
    if (!boardState().position) {
        click("acceptButton");
    }
    EXPECT_TRUE(becomesSolved());
}

} // namespace

} // namespace sudokucam::window
