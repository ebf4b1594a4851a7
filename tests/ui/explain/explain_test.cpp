#include "explain/captions.h"
#include "explain/cell_report.h"
#include "explain/layer_sheet.h"
#include "explain/straightened.h"
#include "explain/tour.h"
#include "scan/scanner.h"
#include "solve/generator.h"
#include "synth/scene.h"

#include <gmock/gmock.h>

#include <set>

namespace sudokucam::explain {
namespace {

using overlay::Layer;
using testing::HasSubstr;

scan::Result traced(const cv::Mat3b& photo) {
    scan::Request request;
    request.tracing = {true, true, true};
    return scan::scanPicture(photo, request);
}

class Explained : public testing::Test {
protected:
    Explained() {
        synth::Scene scene;
        scene.clues = clues;
        scene.pose.roll = 10;
        scene.pose.gridSize = 330;
        scene.pose.mirrored = true;
        photo = synth::photograph(scene);
        result = traced(photo);
    }

    puzzle::Board clues = solve::generatePuzzle(3, puzzle::Layout::classic(), 31).clues;
    cv::Mat3b photo;
    scan::Result result;
};

TEST_F(Explained, TheTourGoesFromThresholdToAnswerAndShowsTheAnswerLast) {
    const std::vector<Layer> stops = tourStops(result);
    EXPECT_EQ(stops.front(), Layer::blackPixels);
    EXPECT_EQ(stops.back(), Layer::solution);
    EXPECT_THAT(stops, testing::Not(testing::Contains(Layer::cages)));
    for (const Layer stop : stops) {
        EXPECT_TRUE(layersAt(stop).has(stop));
        EXPECT_EQ(layersAt(stop).has(Layer::solution), stop == Layer::solution);
    }
}

TEST_F(Explained, CaptionsGiveThisFramesNumbers) {
    const std::string count = std::to_string(puzzle::countDigits(clues));
    EXPECT_THAT(captionOf(Layer::cellKinds, result).toStdString(), HasSubstr("Clues: " + count + '.'));
    EXPECT_THAT(captionOf(Layer::ocrDigits, result).toStdString(), HasSubstr("read: " + count + '.'));
    EXPECT_THAT(captionOf(Layer::grid, result).toStdString(), HasSubstr("100 crossings, 37 pixels apart"));
    const scan::Result nothing = traced(cv::Mat3b(60, 80, cv::Vec3b::all(200)));
    std::set<QString> captions;
    for (const Layer layer : overlay::allLayers()) {
        EXPECT_TRUE(captions.insert(captionOf(layer, nothing)).second);
    }
    EXPECT_THAT(captionOf(Layer::grid, nothing).toStdString(), HasSubstr("No grid"));
}

TEST_F(Explained, EachReaderNamesAClueAndAnEmptyCellGivesNothingAway) {
    for (const puzzle::Cell cell : puzzle::Layout::classic().cells()) {
        const CellReport report = reportOnCell(photo, result.puzzles.at(0), cell);
        if (clues[cell].isBlank()) {
            EXPECT_EQ(report.figures.size(), 1U);
            EXPECT_EQ(report.reason.toStdString(), "Empty: no ink here is like a digit.");
            continue;
        }
        const QString digit = QString::number(clues[cell].value());
        ASSERT_EQ(report.figures.size(), 5U);
        EXPECT_TRUE(report.figures[2].label.startsWith(digit + " ("));
        EXPECT_TRUE(report.reason.startsWith("The clue " + digit));
        ASSERT_EQ(report.opinions.size(), 5U);
        for (const CellReport::Opinion& opinion : std::span(report.opinions).first(4)) {
            EXPECT_TRUE(opinion.odds.startsWith(digit + " at")) << opinion.reader.toStdString();
        }
    }
}

TEST_F(Explained, AStraightenedGridIsSquareUprightAndReadsTheSame) {
    QImage flat = renderStraightened(photo, result, {{}}).convertToFormat(QImage::Format_BGR888);
    ASSERT_EQ(flat.width(), flat.height());
    const scan::Result again =
        traced(cv::Mat(flat.height(), flat.width(), CV_8UC3, flat.bits(), flat.bytesPerLine()));
    EXPECT_EQ(scan::cluesOf(again.puzzles.at(0)), clues);
    const mesh::Quad corners = again.puzzles[0].mesh.corners();
    EXPECT_NEAR(corners[0].y, corners[1].y, 2);
    EXPECT_GT(corners[1].x - corners[0].x, 0.85 * flat.width());
}

TEST_F(Explained, TheSheetShowsEveryLayerWhicheverAreChosen) {
    const QImage sheet = renderLayerSheet(photo, result, {{}});
    EXPECT_EQ(renderLayerSheet(photo, result, {{Layer::houghSpace}}), sheet);
    result.finderTrace.reset();
    EXPECT_NE(renderLayerSheet(photo, result, {{}}), sheet);
}

} // namespace
} // namespace sudokucam::explain
