#include "mesh/opencv_geometry.h"
#include "overlay/canvas.h"
#include "overlay/heat.h"
#include "overlay_fixture.h"

namespace sudokucam::overlay {
namespace {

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
    EXPECT_EQ(cellsTouched(drawn(Layer::digitBlobs)), std::set{kGlyphCell.number(puzzle::kClassicSide)});
    EXPECT_EQ(colourAt(render({Layer::digitBlobs}), {6.4F, 2.6F}), palette::kMagenta);
    EXPECT_EQ(colourAt(render({Layer::digitBlobs}), {6.6F, 2.4F}), kPaper);

    EXPECT_EQ(cellsTouched(drawn(Layer::zoneDensities)), std::set{kGlyphCell.number(puzzle::kClassicSide)});
    EXPECT_EQ(colourAt(render({Layer::zoneDensities}), {6.38F, 2.26F}), heatColour(1));
    EXPECT_EQ(colourAt(render({Layer::zoneDensities}), {6.26F, 2.38F}), heatColour(0));
}

TEST_F(Overlay, OcrTagsShowTheDigitAndTheConfidence) {
    EXPECT_TRUE(cellsTouched(drawn(Layer::ocrDigits)).contains(kGlyphCell.number(puzzle::kClassicSide)));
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
        found.mesh = mesh::Mesh::fromCorners({{{50, top}, {670, top}, {670, top + 620}, {50, top + 620}}});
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

} // namespace
} // namespace sudokucam::overlay
