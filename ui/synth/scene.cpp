#include "synth/scene.h"

#include "synth/backdrop.h"

#include <QImage>
#include <QPainter>

#include <algorithm>

namespace sudokucam::synth {
namespace {

void placeCovers(cv::Mat3b& picture, const Scene& scene) {
    const Projection projection(scene.pose);
    QImage canvas(picture.data, picture.cols, picture.rows, static_cast<qsizetype>(picture.step),
                  QImage::Format_BGR888);
    QPainter painter(&canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Scribble& cover : scene.covers) {
        // Subdivide straight edges about once per cell, so that they bend with the page.
        const QPolygonF corners = cover.outline.toFillPolygon(QTransform::fromScale(64, 64));
        QPolygonF outline;
        for (qsizetype index = 1; index < corners.size(); ++index) {
            const QLineF edge(corners[index - 1] / 64, corners[index] / 64);
            for (int step = 0, steps = cvCeil(edge.length()); step < steps; ++step) {
                const QPointF point = edge.pointAt(static_cast<double>(step) / steps);
                const cv::Point2f pixel = projection.toPicture(
                    cv::Point2d(std::clamp(point.x(), -3., 12.), std::clamp(point.y(), -3., 12.)));
                outline << QPointF(pixel.x + 0.5, pixel.y + 0.5);
            }
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(cover.ink);
        painter.drawPolygon(outline);
    }
}

} // namespace

cv::Mat3b photograph(const Scene& scene) {
    const float cellSize = scene.pose.gridSize / kPageSide;
    const int pixelsPerCell = std::clamp(cvRound(cellSize * 1.3F), 40, 200);
    cv::Mat3b picture = paintBackdrop(scene.size, scene.seed);
    Page page = printPage(scene.clues, scene.style, pixelsPerCell);
    if (scene.slip) {
        const cv::Rect pixels((scene.slip->tl() - page.extent.tl()) * pixelsPerCell,
                              (scene.slip->br() - page.extent.tl()) * pixelsPerCell);
        const QColor paper = scene.style.paper;
        page.pixels(pixels & cv::Rect({}, page.pixels.size())) =
            cv::Vec3b(paper.blue(), paper.green(), paper.red());
    }
    placePage(picture, page, scene.pose);
    if (scene.finger) {
        const Projection projection(scene.pose);
        placeFinger(picture, projection.toPicture(scene.finger->base),
                    projection.toPicture(scene.finger->tip), scene.finger->width * cellSize,
                    scene.finger->skin);
    }
    if (scene.isFocusOnCovers) {
        applyLens(picture, scene.optics);
    }
    placeCovers(picture, scene);
    applyLighting(picture, scene.lighting);
    applyLens(picture, scene.isFocusOnCovers ? Optics() : scene.optics);
    applySensor(picture, scene.optics, scene.seed);
    return picture;
}

} // namespace sudokucam::synth
