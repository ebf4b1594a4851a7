#include "mesh/opencv_geometry.h"
#include "overlay/ink/colours.h"
#include "overlay_fixture.h"
#include "puzzle/layout_plan.h"

#include <QPainter>

namespace sudokucam::overlay {
namespace {

using puzzle::Cell;

TEST_F(Overlay, RingsAWrongEntryLeavesARightOneAloneAndTellsItsDigitOnlyIfAllIsRevealed) {
    const Cell cell = Cell::numbered(*emptyCells().begin(), puzzle::kClassicSide);
    const auto drawnInCell = [&](const Presentation& presentation) {
        return cv::countNonZero(
            difference(renderScan(frame, result(), presentation), render({}))(boxOf(cell)));
    };
    Presentation shown{{Layer::solution}};
    found.cells[cell].attempt = {page::Kind::entry, puzzle::Digit(1), {}, verdict::Grade::right};
    EXPECT_EQ(drawnInCell(shown), 0);

    found.cells[cell].attempt.grade = verdict::Grade::wrong;
    const int withDigit = drawnInCell(shown);
    shown.answers = Answers::ofPagesWithoutEntries;
    EXPECT_GT(drawnInCell(shown), 300);
    EXPECT_LT(drawnInCell(shown), withDigit - 100);
    const QImage ringed = renderScan(frame, result(), shown);
    found.solution = solve::generatePuzzle(2, puzzle::Layout::classic(), 30).solution;
    EXPECT_EQ(renderScan(frame, result(), shown), ringed) << "nothing in it depends on the solution";

    found.cells[cell].attempt.grade = verdict::Grade::unsure;
    EXPECT_GT(drawnInCell(shown), 100);
    shown.annotations = annotationsFor(found, Answers::none);
    shown.annotations->cells[cell].grade = verdict::Grade::none;
    EXPECT_EQ(drawnInCell(shown), 0);
}

TEST_F(Overlay, TheSolutionFillsTheEmptyCellsOfABentTiltedPage) {
    found.mesh = mesh::Mesh::fromCorners({{{500, 60}, {900, 200}, {800, 600}, {250, 500}}});
    for (cv::Point2f& crossing : found.mesh.crossings()) {
        crossing.y += 40 * std::sin(crossing.x / 100);
    }
    EXPECT_EQ(cellsTouched(drawn(Layer::solution)), emptyCells());
}

TEST_F(Overlay, TheSolutionFillsUnknownCellsButNotCoveredOnes) {
    std::set<int> expected = emptyCells();
    found.cells[Cell::numbered(*expected.rbegin(), puzzle::kClassicSide)].content = verdict::Content::unknown;
    found.cells[Cell::numbered(*expected.begin(), puzzle::kClassicSide)].covered = true;
    expected.erase(expected.begin());
    EXPECT_EQ(cellsTouched(drawn(Layer::solution)), expected);
}

TEST_F(Overlay, AKillersAnswerKeepsClearOfItsSums) {
    found.layout = puzzle::makeLayout({.cages = {{3, {0, 1}}}});
    const cv::Mat1b digits = drawn(Layer::solution);
    EXPECT_EQ(cellsTouched(digits), emptyCells());
    for (const Cell cell : found.layout.cells()) {
        EXPECT_EQ(cv::countNonZero(digits(cv::Rect(boxOf(cell).tl(), cv::Size(25, 16)))), 0);
    }
}

TEST_F(Overlay, OnlyASolvedPuzzleShowsAnAnswer) {
    for (const verdict::Status status : {verdict::Status::multiple, verdict::Status::unsolvable,
                                         verdict::Status::uncertain, verdict::Status::complete}) {
        found.status = status;
        EXPECT_EQ(render({Layer::solution}), render({}));
    }
}

TEST_F(Overlay, EachCellShowsItsOwnDigit) {
    const cv::Mat1b digits = drawn(Layer::solution);
    for (const int a : emptyCells()) {
        for (const int b : emptyCells()) {
            const bool looksAlike =
                cv::norm(digits(boxOf(Cell::numbered(a, puzzle::kClassicSide))),
                         digits(boxOf(Cell::numbered(b, puzzle::kClassicSide))), cv::NORM_L1) < 15;
            EXPECT_EQ(looksAlike, (*found.solution)[Cell::numbered(a, puzzle::kClassicSide)] ==
                                      (*found.solution)[Cell::numbered(b, puzzle::kClassicSide)]);
        }
    }
}

TEST_F(Overlay, TheAnswerDarkensWithAShadowOnItsCell) {
    const cv::Rect box = boxOf(Cell::numbered(*emptyCells().begin(), puzzle::kClassicSide));
    const auto bluest = [&] {
        const QImage image = render({Layer::solution});
        int most = 0;
        for (int index = 0; index < box.area(); ++index) {
            const QColor colour = image.pixelColor(box.x + index % box.width, box.y + index / box.width);
            most = std::max(most, colour.blue() - colour.red());
        }
        return most;
    };
    const int lit = bluest();
    frame(box) = cv::Vec3b::all(100);
    EXPECT_NEAR(bluest(), 0.55 * lit, 0.1 * lit);
}

TEST_F(Overlay, TheAnswerStandsClearOfPencilMarks) {
    const Cell cell = Cell::numbered(*emptyCells().begin(), puzzle::kClassicSide);
    found.cells[cell].attempt.kind = page::Kind::notes;
    const cv::Rect marks(boxOf(cell).tl() + cv::Point(18, 18), cv::Size(30, 30));
    frame(marks) = cv::Vec3b::all(60);
    const cv::Mat1b answer = drawn(Layer::solution);
    EXPECT_GT(cv::countNonZero(answer(boxOf(cell))), 100);
    EXPECT_EQ(cv::countNonZero(answer(marks)), 0);
}

TEST_F(Overlay, AMirroredPageGetsMirroredDigits) {
    const QImage plain = render({Layer::solution});
    for (cv::Point2f& crossing : found.mesh.crossings()) {
        crossing.x = frame.cols - 1 - crossing.x;
    }
    const QImage flipped = render({Layer::solution}).mirrored(true, false);
    const auto pixels = [](const QImage& image) {
        return cv::Mat(image.height(), image.width(), CV_8UC4, const_cast<uchar*>(image.constBits()));
    };
    EXPECT_LT(cv::norm(pixels(plain), pixels(flipped), cv::NORM_INF), 32);
}

TEST_F(Overlay, TheHighContrastAnswerIsSmoothAndLegibleOnAnyPaper) {
    const cv::Rect box = boxOf(Cell::numbered(*emptyCells().begin(), puzzle::kClassicSide));
    for (const QColor paper :
         {QColor(255, 255, 255), QColor(100, 100, 100), QColor(0, 0, 0), QColor(0, 40, 200)}) {
        setPaper(paper);
        const QImage image =
            renderScan(frame, result(), {.layers = {Layer::solution}, .ink = InkStyle::highContrast});
        std::set<QRgb> shades;
        double contrast = 0;
        for (int index = 0; index < box.area(); ++index) {
            const QColor colour = image.pixelColor(box.x + index % box.width, box.y + index / box.width);
            shades.insert(colour.rgb());
            contrast = std::max(contrast, contrastRatio(colour, paper));
        }
        EXPECT_GT(shades.size(), 20U);
        EXPECT_GT(contrast, 3);
    }
}

TEST_F(Overlay, TheMarksOfAHintDoNotOverlap) {
    for (const puzzle::Layout& layout :
         {puzzle::Layout(), puzzle::usualLayout(16), puzzle::makeLayout({.cages = {{3, {0, 1}}}})}) {
        Hint hint{.layout = layout, .candidates = puzzle::Candidates(layout.side())};
        hint.candidates[Cell()] = puzzle::DigitSet::upTo(layout.digitCount());
        cv::Mat1b taken = cv::Mat1b::zeros(200, 200);
        for (const puzzle::Digit digit : hint.candidates[Cell()]) {
            hints::Step step{.technique = hints::Technique::nakedPair,
                             .struck = puzzle::Candidates(layout.side())};
            if (digit.value() % 3 == 0) {
                step.cells = {Cell()};
                step.digits = puzzle::DigitSet(digit);
            } else {
                step.struck[Cell()] = puzzle::DigitSet(digit);
            }
            hint.step = step;
            QImage mark(200, 200, QImage::Format_Alpha8);
            mark.fill(0);
            QPainter painter(&mark);
            paintHintMarks(painter, hint, [](QPointF point) { return 200 * point; });
            const cv::Mat1b inked = cv::Mat1b(200, 200, mark.bits()) > 128;
            EXPECT_GT(cv::countNonZero(inked), 500);
            EXPECT_EQ(cv::countNonZero(inked & taken), 0);
            taken |= inked;
        }
    }
}

} // namespace
} // namespace sudokucam::overlay
