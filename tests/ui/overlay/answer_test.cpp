#include "mesh/opencv_geometry.h"
#include "overlay/ink.h"
#include "overlay_fixture.h"

namespace sudokucam::overlay {
namespace {

using puzzle::Cell;

TEST_F(Overlay, PutsTheAnswerInTheCornerOfAWrittenCellAndOnlyIfItIsRevealed) {
    const Cell cell = Cell::numbered(*emptyCells().begin(), puzzle::kClassicSide);
    found.cells[cell].written = true;
    const cv::Rect box(400 + 50 * cell.column(), 100 + 50 * cell.row(), 50, 50);
    const cv::Mat1b changed = drawn(Layer::solution)(box);
    EXPECT_GT(cv::countNonZero(changed), 100);
    EXPECT_EQ(cv::countNonZero(changed(cv::Rect(0, 0, 31, 50))), 0);

    Presentation hiding{{Layer::solution}};
    hiding.revealsAll = false;
    EXPECT_EQ(cv::countNonZero(difference(renderScan(frame, result(), hiding), render({}))), 0);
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

TEST_F(Overlay, TheAnswerIsAsTallAsThePrint) {
    const cv::Rect box = boxOf(Cell::numbered(*emptyCells().begin(), puzzle::kClassicSide));
    for (const float height : {0.5F, 0.7F}) {
        found.digitHeight = height;
        EXPECT_NEAR(cv::boundingRect(drawn(Layer::solution)(box)).height, 50 * height, 2);
    }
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

TEST_F(Overlay, TheAnswerIsSmoothAndLegibleOnAnyPaper) {
    const cv::Rect box = boxOf(Cell::numbered(*emptyCells().begin(), puzzle::kClassicSide));
    for (const QColor paper :
         {QColor(255, 255, 255), QColor(100, 100, 100), QColor(0, 0, 0), QColor(0, 40, 200)}) {
        setPaper(paper);
        const QImage image = render({Layer::solution});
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

} // namespace
} // namespace sudokucam::overlay
