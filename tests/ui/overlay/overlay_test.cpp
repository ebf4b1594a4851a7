#include "overlay/overlay.h"

#include "overlay/canvas.h"
#include "overlay/heat.h"
#include "overlay/ink.h"
#include "puzzle/generator.h"

#include <gtest/gtest.h>
#include <opencv2/imgproc.hpp>

#include <set>

namespace sudokucam::overlay {
namespace {

using puzzle::Cell;

/// A solved puzzle with every trace, on a plain frame. Its cells are 50 pixels wide.
class Overlay : public testing::Test {
protected:
    static constexpr QColor kPaper{200, 200, 200};
    static constexpr Cell kGlyphCell{2, 6};

    Overlay() {
        const puzzle::GeneratedPuzzle made = puzzle::generatePuzzle(1, puzzle::Rules::classic, 30);
        found.status = scan::Status::solved;
        found.solution = made.solution;
        found.mesh = grid::Mesh::fromCorners({{{400, 100}, {850, 100}, {850, 550}, {400, 550}}});
        for (const Cell cell : puzzle::kAllCells) {
            found.cells[cell].content =
                made.clues[cell].isBlank() ? scan::Content::empty : scan::Content::clue;
        }
        setPaper(kPaper);

        scan::GlyphTrace glyph{kGlyphCell, {6.2F, 2.2F, 0.6F, 0.6F}, {}, puzzle::Digit(7), 0.97F};
        glyph.zones[1] = 1024;
        found.trace = scan::ReadingTrace{cv::Mat1b(90, 90, 255), cv::Mat1b::zeros(90, 90), {glyph}};
        found.trace->blobs(cv::Rect(63, 23, 2, 4)) = 255;

        finder.ink = cv::Mat1b::zeros(180, 320);
        finder.ink(cv::Rect(160, 0, 160, 180)) = 255;
        finder.houghSpace = cv::Mat1b::zeros(180, 200);
        finder.whiteBorders = {{{380, 80}, {870, 80}, {870, 570}, {380, 570}}};
        finder.rotations = {{{625, 325}, 200, {0.5F, 2.F}}};
        finder.lines = {{{300, 600}, {900, 600}, 0, true}, {{950, 100}, {950, 600}, 1, false}};
        finder.cellComponents = {{{425, 125}, true}, {{1000, 300}, false}};
        timings = {{1, 0, 2, 1, 0}, 4};
    }

    void setPaper(const QColor& paper) {
        const cv::Vec3b bgr(paper.blue(), paper.green(), paper.red());
        frame = bgr;
        for (scan::CellReading& reading : found.cells) {
            reading.paper = bgr;
        }
    }

    [[nodiscard]] scan::Result result() const { return {{found}, finder, timings, 0}; }
    [[nodiscard]] QImage render(LayerSet layers) const { return renderScan(frame, result(), {layers}); }

    static cv::Mat1b difference(const QImage& a, const QImage& b) {
        cv::Mat1b changed(a.height(), a.width());
        for (int y = 0; y < changed.rows; ++y) {
            const auto* rowA = reinterpret_cast<const QRgb*>(a.constScanLine(y));
            const auto* rowB = reinterpret_cast<const QRgb*>(b.constScanLine(y));
            std::transform(rowA, rowA + changed.cols, rowB, changed[y], std::not_equal_to());
        }
        return changed;
    }

    /// The pixels that a layer changes.
    [[nodiscard]] cv::Mat1b drawn(Layer layer) const { return difference(render({layer}), render({})); }

    [[nodiscard]] std::set<int> cellsTouched(const cv::Mat1b& changed) const {
        std::vector<cv::Point> pixels;
        cv::findNonZero(changed, pixels);
        std::set<int> cells;
        for (const cv::Point pixel : pixels) {
            const auto cell = found.mesh.cellAt(pixel);
            cells.insert(cell ? Cell(cell->y, cell->x).index() : -1);
        }
        return cells;
    }

    [[nodiscard]] std::set<int> emptyCells() const {
        std::set<int> cells;
        for (const Cell cell : puzzle::kAllCells) {
            if (found.cells[cell].content == scan::Content::empty) {
                cells.insert(cell.index());
            }
        }
        return cells;
    }

    [[nodiscard]] QColor colourAt(const QImage& image, cv::Point2f gridPoint) const {
        const cv::Point pixel = found.mesh.toPicture(gridPoint);
        return image.pixelColor(pixel.x, pixel.y);
    }

    [[nodiscard]] cv::Rect boxOf(Cell cell) const {
        return {cv::Point(found.mesh.at(cell.row(), cell.column())), cv::Size(50, 50)};
    }

    cv::Mat3b frame = cv::Mat3b(720, 1280);
    scan::Puzzle found;
    grid::FinderTrace finder;
    scan::Timings timings;
};

TEST_F(Overlay, PutsTheAnswerInTheCornerOfAWrittenCellAndOnlyIfItIsRevealed) {
    const Cell cell(*emptyCells().begin());
    found.cells[cell].written = true;
    const cv::Rect box(400 + 50 * cell.column(), 100 + 50 * cell.row(), 50, 50);
    const cv::Mat1b changed = drawn(Layer::solution)(box);
    EXPECT_GT(cv::countNonZero(changed), 100);
    EXPECT_EQ(cv::countNonZero(changed(cv::Rect(0, 0, 31, 50))), 0);

    Presentation hiding{{Layer::solution}};
    hiding.revealsAll = false;
    EXPECT_EQ(cv::countNonZero(difference(renderScan(frame, result(), hiding), render({}))), 0);
}

TEST_F(Overlay, WithoutLayersIsTheFrame) {
    cv::RNG(1).fill(frame, cv::RNG::UNIFORM, 0, 256);
    frame = frame(cv::Rect(1, 1, 101, 51));
    EXPECT_EQ(render({}), borrowImage(frame, QImage::Format_BGR888).convertToFormat(QImage::Format_RGB32));
}

TEST_F(Overlay, EachLayerDrawsFromJustTheTracesThatItAsksFor) {
    for (const Layer layer : allLayers()) {
        SCOPED_TRACE(layerName(layer).toStdString());
        scan::Result traced = result();
        if (!tracingFor({layer}).cellComponents) {
            traced.finderTrace->cellComponents.clear();
        }
        if (!tracingFor({layer}).hough && !tracingFor({layer}).cellComponents) {
            traced.finderTrace.reset();
        }
        if (!tracingFor({layer}).glyphs) {
            traced.puzzles[0].trace.reset();
        }
        EXPECT_NE(render({layer}), render({}));
        EXPECT_EQ(renderScan(frame, traced, {{layer}}), render({layer}));
    }
}

TEST_F(Overlay, ALayerWithoutItsDataIsLeftOut) {
    finder = {};
    found.trace = scan::ReadingTrace();
    for (const Layer layer : allLayers()) {
        if (tracingFor({layer}) != scan::Tracing()) {
            EXPECT_EQ(render({layer}), render({}));
            EXPECT_EQ(renderScan(frame, {}, {{layer}}), render({}));
        }
    }
}

TEST_F(Overlay, TheSolutionFillsTheEmptyCellsOfABentTiltedPage) {
    found.mesh = grid::Mesh::fromCorners({{{500, 60}, {900, 200}, {800, 600}, {250, 500}}});
    for (cv::Point2f& crossing : found.mesh.crossings()) {
        crossing.y += 40 * std::sin(crossing.x / 100);
    }
    EXPECT_EQ(cellsTouched(drawn(Layer::solution)), emptyCells());
}

TEST_F(Overlay, TheSolutionFillsUnknownCellsButNotCoveredOnes) {
    std::set<int> expected = emptyCells();
    found.cells[Cell(*expected.rbegin())].content = scan::Content::unknown;
    found.cells[Cell(*expected.begin())].covered = true;
    expected.erase(expected.begin());
    EXPECT_EQ(cellsTouched(drawn(Layer::solution)), expected);
}

TEST_F(Overlay, OnlyASolvedPuzzleShowsAnAnswer) {
    for (const scan::Status status : {scan::Status::multiple, scan::Status::unsolvable,
                                      scan::Status::uncertain, scan::Status::complete}) {
        found.status = status;
        EXPECT_EQ(render({Layer::solution}), render({}));
    }
}

TEST_F(Overlay, EachCellShowsItsOwnDigit) {
    const cv::Mat1b digits = drawn(Layer::solution);
    for (const int a : emptyCells()) {
        for (const int b : emptyCells()) {
            const bool looksAlike =
                cv::norm(digits(boxOf(Cell(a))), digits(boxOf(Cell(b))), cv::NORM_L1) < 15;
            EXPECT_EQ(looksAlike, (*found.solution)[Cell(a)] == (*found.solution)[Cell(b)]);
        }
    }
}

TEST_F(Overlay, TheAnswerIsAsTallAsThePrint) {
    const cv::Rect box = boxOf(Cell(*emptyCells().begin()));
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
    const cv::Rect box = boxOf(Cell(*emptyCells().begin()));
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

TEST_F(Overlay, TheGridFollowsTheMeshInTheColourOfTheStatus) {
    found.mesh.at(0, 4).y -= 20;
    const QImage image = render({Layer::grid});
    EXPECT_EQ(colourAt(image, {4, 0}), palette::kGreen);
    EXPECT_NE(colourAt(image, {4, 4.5}), kPaper);
    EXPECT_EQ(colourAt(image, {4.5, 4.5}), kPaper);
    found.status = scan::Status::uncertain;
    EXPECT_EQ(colourAt(render({Layer::grid}), {4, 0}), palette::kAmber);
}

TEST_F(Overlay, TheGridMarksDoubtfulRepairedAndClashingCells) {
    const QImage unmarked = render({Layer::grid});
    found.cells[Cell(3)].doubtful = true;
    found.cells[Cell(20)].repaired = true;
    found.clash = puzzle::Clash{Cell(40), Cell(43)};
    EXPECT_EQ(cellsTouched(difference(render({Layer::grid}), unmarked)), (std::set{3, 20, 40, 43}));
}

TEST_F(Overlay, BlackAndWhitePixelsShowAloneAndTogether) {
    const auto halves = [&](LayerSet layers) {
        const QImage image = render(layers);
        return std::pair(image.pixelColor(639, 719), image.pixelColor(640, 0));
    };
    const QColor black(0, 0, 0);
    const QColor white(255, 255, 255);
    EXPECT_EQ(halves({Layer::blackPixels}), std::pair(kPaper, black));
    EXPECT_EQ(halves({Layer::whitePixels}), std::pair(white, kPaper));
    EXPECT_EQ(halves({Layer::blackPixels, Layer::whitePixels}), std::pair(white, black));
}

TEST_F(Overlay, RotationPointsAlongBothFamilies) {
    const QImage image = render({Layer::rotation});
    const auto along = [&](double angle) {
        return image.pixelColor(qRound(625 + 180 * std::cos(angle)), qRound(325 + 180 * std::sin(angle)));
    };
    EXPECT_EQ(along(0.5), palette::kCyan);
    EXPECT_EQ(along(2), palette::kMagenta);
    EXPECT_EQ(along(-0.5), kPaper);
}

TEST_F(Overlay, TheWhiteBorderIsAClosedPath) {
    const cv::Mat1b border = drawn(Layer::whiteBorder);
    EXPECT_TRUE(border(300, 380) && border(300, 870) && border(80, 600) && border(570, 600));
    EXPECT_EQ(cellsTouched(border), std::set{-1});
}

TEST_F(Overlay, LinesOfTheLatticeAreBolderThanTheRest) {
    const cv::Mat1b lines = drawn(Layer::detectedLines);
    EXPECT_GT(cv::countNonZero(lines.col(500)), cv::countNonZero(lines.row(300)));
    EXPECT_TRUE(lines(600, 500) && lines(300, 950));
}

TEST_F(Overlay, BlobsAndZonesLieOnTheirGlyph) {
    EXPECT_EQ(cellsTouched(drawn(Layer::digitBlobs)), std::set{kGlyphCell.index()});
    EXPECT_EQ(colourAt(render({Layer::digitBlobs}), {6.4F, 2.6F}), palette::kMagenta);
    EXPECT_EQ(colourAt(render({Layer::digitBlobs}), {6.6F, 2.4F}), kPaper);

    EXPECT_EQ(cellsTouched(drawn(Layer::zoneDensities)), std::set{kGlyphCell.index()});
    EXPECT_EQ(colourAt(render({Layer::zoneDensities}), {6.38F, 2.26F}), heatColour(1));
    EXPECT_EQ(colourAt(render({Layer::zoneDensities}), {6.26F, 2.38F}), heatColour(0));
}

TEST_F(Overlay, OcrTagsShowTheDigitAndTheConfidence) {
    EXPECT_TRUE(cellsTouched(drawn(Layer::ocrDigits)).contains(kGlyphCell.index()));
    const QImage first = render({Layer::ocrDigits});
    found.trace->glyphs[0].digit = puzzle::Digit(1);
    const QImage second = render({Layer::ocrDigits});
    found.trace->glyphs[0].confidence = 0.92F;
    EXPECT_NE(first, second);
    EXPECT_NE(second, render({Layer::ocrDigits}));
}

TEST_F(Overlay, InsetsShowTheirDataAndLeaveEachOtherRoom) {
    EXPECT_TRUE(
        (cv::boundingRect(drawn(Layer::houghSpace)) & cv::boundingRect(drawn(Layer::stageTimings))).empty());
    const QImage quiet = render({Layer::houghSpace});
    finder.houghSpace(cv::Rect(0, 0, 20, 20)) = 255;
    const cv::Rect votes = cv::boundingRect(difference(quiet, render({Layer::houghSpace})));
    EXPECT_NEAR(votes.width, 20, 3);

    const QImage before = render({Layer::stageTimings});
    timings.stageMs[1] = 0.5;
    EXPECT_NE(render({Layer::stageTimings}), before);
}

TEST_F(Overlay, InsetsKeepOffTheMainPuzzleAndEachOther) {
    frame = cv::Mat3b(1280, 720, cv::Vec3b::all(200));
    for (const float top : {40.F, 620.F}) {
        found.mesh = grid::Mesh::fromCorners({{{50, top}, {670, top}, {670, top + 620}, {50, top + 620}}});
        const cv::Mat1b both = difference(render({Layer::houghSpace, Layer::rectifiedGrid}), render({}));
        EXPECT_EQ(cellsTouched(both), std::set{-1});
        EXPECT_NEAR(
            cv::countNonZero(both),
            cv::countNonZero(drawn(Layer::houghSpace)) + cv::countNonZero(drawn(Layer::rectifiedGrid)), 50);
    }
}

TEST_F(Overlay, CellComponentsShowWhichFitTheLattice) {
    const QImage image = render({Layer::cellComponents});
    EXPECT_EQ(image.pixelColor(425, 125), palette::kGreen);
    EXPECT_EQ(image.pixelColor(1000, 300), palette::kMagenta);
}

TEST_F(Overlay, OnlyTheMainOneOfSeveralPuzzlesGetsBrackets) {
    EXPECT_EQ(colourAt(render({Layer::grid}), {-0.25F, 0.3F}), kPaper);
    scan::Result several = result();
    several.puzzles.push_back(found);
    several.puzzles.back().mesh = found.mesh.shifted({10, 0});
    const QImage image = renderScan(frame, several, {});
    EXPECT_EQ(colourAt(image, {-0.25F, 0.3F}), palette::kGreen);
    EXPECT_EQ(colourAt(image, {9.75F, 0.3F}), kPaper);
}

TEST_F(Overlay, FlippingMirrorsWhatLiesOnThePageButNoCaption) {
    frame.colRange(0, 100) = cv::Vec3b::all(0);
    const auto flipped = [&](Layer layer) { return renderScan(frame, result(), {{layer}, true}); };
    const auto grey = [](const QImage& image) {
        QImage levels = image.convertToFormat(QImage::Format_Grayscale8);
        return cv::Mat1b(levels.height(), levels.width(), levels.bits(), levels.bytesPerLine()).clone();
    };
    for (const Layer layer :
         {Layer::blackPixels, Layer::cellComponents, Layer::digitBlobs, Layer::solution}) {
        EXPECT_LT(cv::norm(grey(flipped(layer).mirrored(true, false)), grey(render({layer})), cv::NORM_INF),
                  64);
    }
    // The tag's cell goes from x = 725 to x = 554; a whole number of pixels, so the text is drawn alike.
    const QRect tag(705, 194, 40, 16);
    EXPECT_LT(cv::norm(grey(flipped(Layer::ocrDigits).copy(tag.translated(554 - 725, 0))),
                       grey(render({Layer::ocrDigits}).copy(tag)), cv::NORM_INF),
              64);
    frame = cv::Vec3b::all(200);
    EXPECT_EQ(flipped(Layer::stageTimings), render({Layer::stageTimings}));
}

TEST_F(Overlay, StaysInsideItsTargetAndScalesWithIt) {
    found.mesh = grid::Mesh::fromCorners({{{-200, 100}, {850, 100}, {850, 900}, {-200, 900}}});
    QImage view(800, 600, QImage::Format_RGB32);
    view.fill(Qt::black);
    const QImage blank = view.copy();
    QPainter painter(&view);
    paintScan(painter, {100, 50, 640, 360}, frame, result(), {});
    EXPECT_FALSE(painter.hasClipping());
    EXPECT_EQ(cv::boundingRect(difference(view, blank)), cv::Rect(100, 50, 640, 360));
    EXPECT_EQ(view.pixelColor(100 + 850 / 2, 200), palette::kGreen);
}

TEST_F(Overlay, ALargePhotoKeepsItsThinLines) {
    frame = cv::Mat3b(800, 800, cv::Vec3b(255, 255, 255));
    frame.col(400) = cv::Vec3b(0, 0, 0);
    QImage view(100, 100, QImage::Format_RGB32);
    QPainter painter(&view);
    paintScan(painter, view.rect(), frame, {}, {});
    EXPECT_LT(qGray(view.pixel(50, 50)), 240);
}

} // namespace
} // namespace sudokucam::overlay
