#include "overlay/digit_shapes.h"

#include "overlay/canvas.h"

#include <QPainterPathStroker>

namespace sudokucam::overlay {
namespace {

constexpr double kOutlinePixels = 200; // Where curves become polygons; more is smoother and slower.
constexpr double kHaloWidth = 0.13;    // Digit heights, half of it outside the digit.

QPainterPath glyphPath(int value) {
    QFont font = overlayFont(kOutlinePixels, QFont::DemiBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    QPainterPath path;
    path.addText(0, 0, font, QString::number(value));
    return path;
}

Polygons flatten(const QPainterPath& path, QPointF centre, double height) {
    Polygons outline;
    for (const QPolygonF& polygon : path.toSubpathPolygons()) {
        std::vector<cv::Point2f>& points = outline.emplace_back();
        for (const QPointF point : polygon) {
            points.emplace_back((point.x() - centre.x()) / height, (point.y() - centre.y()) / height);
        }
    }
    return outline;
}

std::array<DigitShape, puzzle::kClassicSide> makeShapes() {
    const QRectF eight = glyphPath(8).boundingRect();
    QPainterPathStroker stroker;
    stroker.setWidth(kHaloWidth * eight.height());
    stroker.setJoinStyle(Qt::RoundJoin);

    std::array<DigitShape, puzzle::kClassicSide> shapes;
    for (int index = 0; index < puzzle::kClassicSide; ++index) {
        const QPainterPath path = glyphPath(index + 1);
        const QPointF centre(path.boundingRect().center().x(), eight.center().y());
        shapes[index].body = flatten(path, centre, eight.height());
        shapes[index].halo = flatten(stroker.createStroke(path).simplified(), centre, eight.height());
    }
    return shapes;
}

} // namespace

const DigitShape& shapeOf(puzzle::Digit digit) {
    static const std::array<DigitShape, puzzle::kClassicSide> shapes = makeShapes();
    return shapes[digit.value() - 1];
}

} // namespace sudokucam::overlay
