#include "overlay/overlay.h"

#include "overlay/answer_layers.h"
#include "overlay/canvas.h"
#include "overlay/finder_layers.h"
#include "overlay/frame_painter.h"
#include "overlay/insets.h"
#include "overlay/puzzle_layers.h"
#include "overlay/reading_layers.h"

namespace sudokucam::overlay {
namespace {

constexpr double kRoomForLegend = 1.9; // least aspect ratio for a legend beside an enlarged inset

void paintFinderLayers(const Canvas& canvas, const find::FinderTrace& trace, const LayerSet& layers) {
    if (!trace.ink.empty() && (layers.has(Layer::blackPixels) || layers.has(Layer::whitePixels))) {
        paintThreshold(canvas, trace.ink, layers.has(Layer::blackPixels), layers.has(Layer::whitePixels));
    }
    if (layers.has(Layer::whiteBorder)) {
        paintWhiteBorders(canvas, trace);
    }
    if (layers.has(Layer::detectedLines)) {
        paintDetectedLines(canvas, trace);
    }
    if (layers.has(Layer::cellComponents)) {
        paintCellComponents(canvas, trace);
    }
}

void paintPuzzleLayers(const Canvas& canvas, const cv::Mat3b& frame, const scan::Puzzle& found,
                       const Presentation& presentation) {
    const LayerSet& layers = presentation.layers;
    if (layers.has(Layer::grid)) {
        paintGrid(canvas, found);
    }
    if (layers.has(Layer::digitBlobs) && found.trace) {
        paintDigitBlobs(canvas, found.mesh, *found.trace);
    }
    if (layers.has(Layer::zoneDensities) && found.trace) {
        paintZoneDensities(canvas, found.mesh, *found.trace);
    }
    paintAnswer(canvas, frame, found, presentation);
    if (layers.has(Layer::ocrDigits) && found.trace) {
        paintOcrDigits(canvas, found.mesh, found.layout, *found.trace);
    }
    if (layers.has(Layer::walls)) {
        paintWalls(canvas, found);
    }
    if (layers.has(Layer::cages)) {
        paintCages(canvas, found);
    }
    if (layers.has(Layer::cellKinds) && found.trace) {
        paintCellKinds(canvas, found.mesh, found.layout, *found.trace);
    }
}

void paintLayersOnPage(const Canvas& canvas, const cv::Mat3b& frame, const scan::Result& result,
                       const Presentation& presentation, const ViewOptions& options) {
    const LayerSet& layers = presentation.layers;
    if (result.finderTrace) {
        paintFinderLayers(canvas, *result.finderTrace, layers);
    }
    for (const scan::Puzzle& found : result.puzzles) {
        paintPuzzleLayers(canvas, frame, found, presentation);
        if (options.showsCues && !layers.has(Layer::grid)) {
            paintCues(canvas, found, options.flashes.contains(found.id) ? options.flashes.at(found.id) : 0);
        }
    }
    if ((layers.has(Layer::grid) || options.showsCues) && result.puzzles.size() > 1 &&
        result.puzzles.front().status != verdict::Status::complete) {
        paintMainBrackets(canvas, result.puzzles.front());
    }
    if (layers.has(Layer::rotation) && result.finderTrace) {
        paintRotations(canvas, *result.finderTrace);
    }
}

std::vector<QPointF> crossingsToKeepClear(const Canvas& canvas, const scan::Result& result,
                                          const Presentation& presentation) {
    std::vector<QPointF> points;
    if (presentation.keptClear || !result.puzzles.empty()) {
        const mesh::Mesh& mesh =
            presentation.keptClear ? *presentation.keptClear : result.puzzles.front().mesh;
        for (const cv::Point2f crossing : mesh.crossings()) {
            points.push_back(canvas.map(crossing));
        }
    }
    return points;
}

/// The largest inset gets first choice of a corner.
void paintInsets(QPainter& painter, InsetLayout& layout, const scan::Result& result, const LayerSet& layers) {
    if (layers.has(Layer::rectifiedGrid) && !result.puzzles.empty()) {
        if (const auto& trace = result.puzzles.front().trace) {
            paintRectifiedGrid(painter, layout, *trace);
        }
    }
    if (layers.has(Layer::houghSpace) && result.finderTrace) {
        paintHoughSpace(painter, layout, *result.finderTrace);
    }
    if (layers.has(Layer::stageTimings)) {
        paintStageTimings(painter, layout, result.timings);
    }
}

} // namespace

std::vector<PlacedInset> paintScan(QPainter& painter, const QRectF& target, const cv::Mat3b& frame,
                                   const scan::Result& result, const Presentation& presentation,
                                   const ViewOptions& options) {
    if (frame.empty() || target.isEmpty()) {
        return {};
    }
    const QRectF room = options.room.isNull() ? target : options.room;
    // The canvas clips to the target, so it must be gone before the insets are painted.
    InsetLayout layout = [&] {
        const Canvas canvas(painter, target, room, frame.size(), presentation.flipped);
        paintFrame(canvas, frame);
        paintLayersOnPage(canvas, frame, result, presentation, options);
        return InsetLayout(room, canvas.unit(), crossingsToKeepClear(canvas, result, presentation),
                           options.enlarged);
    }();
    // An enlarged inset hides the other insets.
    const bool isAlone = options.enlarged && presentation.layers.has(*options.enlarged);
    const LayerSet layers = isAlone ? LayerSet{*options.enlarged} : presentation.layers;
    paintInsets(painter, layout, result, layers);
    const bool isCrowded = isAlone && room.width() < kRoomForLegend * room.height();
    if (options.showsLegend && !isCrowded) {
        paintLegend(painter, layout, layers);
    }
    return layout.placed();
}

QImage renderScan(const cv::Mat3b& frame, const scan::Result& result, const Presentation& presentation) {
    QImage image(frame.cols, frame.rows, QImage::Format_RGB32);
    if (!image.isNull()) {
        QPainter painter(&image);
        paintScan(painter, image.rect(), frame, result, presentation);
    }
    return image;
}

} // namespace sudokucam::overlay
