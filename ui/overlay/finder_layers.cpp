#include "overlay/finder_layers.h"

#include <QtMath>

#include <cmath>

namespace sudokucam::overlay {
namespace {

QColor familyColour(int family) {
    return family == 0 ? palette::kCyan : palette::kMagenta;
}

QPainterPath segment(QPointF from, QPointF to) {
    QPainterPath path(from);
    path.lineTo(to);
    return path;
}

void paintAngleLabel(const Canvas& canvas, QPointF centre, double degrees) {
    const double unit = canvas.unit();
    QRectF box(0, 0, 64 * unit, 24 * unit);
    box.moveCenter(centre);
    QPainterPath pill;
    pill.addRoundedRect(box, box.height() / 2, box.height() / 2);
    QPainter& painter = canvas.painter();
    painter.fillPath(pill, palette::kPanel);
    painter.setPen(palette::kText);
    painter.setFont(overlayFont(14 * unit, QFont::DemiBold));
    painter.drawText(box, Qt::AlignCenter, QString::asprintf("%+.1f°", degrees));
}

/// Draws a protractor: the two line directions, and the angle between the horizontal and the flatter one.
void paintRotation(const Canvas& canvas, const find::FinderTrace::Rotation& rotation) {
    const QPointF centre = canvas.map(rotation.centre);
    const double radius = canvas.mapLength(rotation.radius);
    const double degrees =
        (canvas.isFlipped() ? -1 : 1) * std::remainder(qRadiansToDegrees(double{rotation.angles[0]}), 180);
    const QPointF level(radius, 0);

    const QRectF dial(centre - QPointF(radius, radius) * 0.75, QSizeF(radius, radius) * 1.5);
    QPainterPath wedge(centre);
    wedge.arcTo(dial, 0, -degrees);
    canvas.painter().fillPath(wedge, withOpacity(palette::kAmber, 0.55));
    QPainterPath scale = segment(centre - level, centre + level);
    scale.addEllipse(dial);
    canvas.strokeOutlined(scale, palette::kText, 1.2);

    for (int family = 0; family < 2; ++family) {
        const float angle = rotation.angles[family];
        const cv::Point2f reach = cv::Point2f(std::cos(angle), std::sin(angle)) * rotation.radius;
        canvas.strokeOutlined(
            segment(canvas.map(rotation.centre - reach), canvas.map(rotation.centre + reach)),
            familyColour(family), 3);
    }
    paintAngleLabel(canvas, centre, degrees);
}

} // namespace

void paintThreshold(const Canvas& canvas, const cv::Mat1b& ink, bool showBlack, bool showWhite) {
    const QRgb black = showBlack ? qRgb(0, 0, 0) : qRgba(0, 0, 0, 0);
    const QRgb white = showWhite ? qRgb(255, 255, 255) : qRgba(0, 0, 0, 0);
    QList<QRgb> colours(256, black);
    colours[0] = white;
    QImage image = borrowImage(ink, QImage::Format_Indexed8);
    image.setColorTable(colours);
    canvas.painter().setRenderHint(QPainter::SmoothPixmapTransform, false);
    canvas.painter().drawImage(
        canvas.target(),
        image.convertToFormat(QImage::Format_ARGB32_Premultiplied).mirrored(canvas.isFlipped(), false));
}

void paintWhiteBorders(const Canvas& canvas, const find::FinderTrace& trace) {
    for (const std::vector<cv::Point2f>& border : trace.whiteBorders) {
        QPolygonF polygon;
        for (const cv::Point2f point : border) {
            polygon << canvas.map(point);
        }
        canvas.stroke(closedPath(polygon), palette::kViolet, 4);
        canvas.stroke(closedPath(polygon), Qt::white, 1.4);
    }
}

void paintDetectedLines(const Canvas& canvas, const find::FinderTrace& trace) {
    for (const find::FinderTrace::Line& line : trace.lines) {
        const QPainterPath path = segment(canvas.map(line.from), canvas.map(line.to));
        if (line.inLattice) {
            canvas.stroke(path, familyColour(line.family), 2.2);
        } else {
            canvas.stroke(path, withOpacity(familyColour(line.family), 0.5), 1);
        }
    }
}

void paintCellComponents(const Canvas& canvas, const find::FinderTrace& trace) {
    QPainter& painter = canvas.painter();
    painter.setPen(QPen(withOpacity(palette::kPanel, 1), canvas.unit()));
    for (const find::FinderTrace::CellComponent& component : trace.cellComponents) {
        const double radius = (component.inLattice ? 5 : 3) * canvas.unit();
        painter.setBrush(component.inLattice ? palette::kGreen : palette::kMagenta);
        painter.drawEllipse(canvas.map(component.centre), radius, radius);
    }
}

void paintRotations(const Canvas& canvas, const find::FinderTrace& trace) {
    for (const find::FinderTrace::Rotation& rotation : trace.rotations) {
        paintRotation(canvas, rotation);
    }
}

} // namespace sudokucam::overlay
