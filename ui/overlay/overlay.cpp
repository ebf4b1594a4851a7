#include "overlay/overlay.h"

#include "overlay/answer_layers.h"
#include "overlay/canvas.h"
#include "overlay/finder_layers.h"
#include "overlay/insets.h"
#include "overlay/puzzle_layers.h"
#include "overlay/reading_layers.h"

#include <opencv2/imgproc.hpp>

namespace sudokucam::overlay {
namespace {

cv::Mat3b scaledTo(cv::Size size, cv::Mat3b picture) {
    // Blending only neighbouring pixels would drop the thin lines of a large photo.
    if (const int factor = std::min(picture.cols / size.width, picture.rows / size.height); factor >= 2) {
        const cv::Size whole = picture.size() / factor;
        cv::Mat3b reduced;
        cv::resize(picture(cv::Rect({}, whole * factor)), reduced, whole, 0, 0, cv::INTER_AREA);
        picture = reduced;
    }
    if (picture.size() == size) {
        return picture;
    }
    cv::Mat3b scaled;
    cv::resize(picture, scaled, size, 0, 0, cv::INTER_LINEAR);
    return scaled;
}

/// OpenCV scales and converts several times as fast as the painter, which is left with a plain copy.
void paintFrame(const Canvas& canvas, const cv::Mat3b& frame) {
    QPainter& painter = canvas.painter();
    const QRect pixels = painter.deviceTransform().mapRect(canvas.target()).toRect();
    if (pixels.isEmpty()) {
        return;
    }
    cv::Mat4b shown;
    cv::cvtColor(scaledTo({pixels.width(), pixels.height()}, frame), shown, cv::COLOR_BGR2BGRA);
    if (canvas.isFlipped()) {
        cv::flip(shown, shown, 1);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(painter.deviceTransform().inverted().mapRect(QRectF(pixels)),
                      borrowImage(shown, QImage::Format_RGB32));
    painter.setRenderHint(QPainter::Antialiasing);
}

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

void paintPuzzleLayers(const Canvas& canvas, const scan::Puzzle& found, const Presentation& presentation) {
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
    paintAnswer(canvas, found, presentation);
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

void paintLayersOnPage(const Canvas& canvas, const scan::Result& result, const Presentation& presentation) {
    const LayerSet& layers = presentation.layers;
    if (result.finderTrace) {
        paintFinderLayers(canvas, *result.finderTrace, layers);
    }
    for (const scan::Puzzle& found : result.puzzles) {
        paintPuzzleLayers(canvas, found, presentation);
    }
    if (layers.has(Layer::grid) && result.puzzles.size() > 1 &&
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

/// The largest chooses its corner first.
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

void paintScan(QPainter& painter, const QRectF& target, const cv::Mat3b& frame, const scan::Result& result,
               const Presentation& presentation, const QRectF& room) {
    if (frame.empty() || target.isEmpty()) {
        return;
    }
    // The canvas clips to the target, so it must be gone before the insets are painted.
    InsetLayout layout = [&] {
        const Canvas canvas(painter, target, frame.size(), presentation.flipped);
        paintFrame(canvas, frame);
        paintLayersOnPage(canvas, result, presentation);
        return InsetLayout(target.united(room), canvas.unit(),
                           crossingsToKeepClear(canvas, result, presentation));
    }();
    paintInsets(painter, layout, result, presentation.layers);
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
