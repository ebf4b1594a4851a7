#include "overlay/puzzle_layers.h"
#include "overlay/layout_drawing.h"
#include "verdict/thresholds.h"
#include <QCoreApplication>

namespace sudokucam::overlay {
namespace {

QColor statusColour(verdict::Status status) {
    switch (status) {
    case verdict::Status::solved:
        return palette::kGreen;
    case verdict::Status::unsolvable:
        return palette::kRed;
    case verdict::Status::complete:
        return palette::kGrey;
    case verdict::Status::multiple:
    case verdict::Status::uncertain:
        break;
    }
    return palette::kAmber;
}

void paintMesh(const Canvas& canvas, const scan::Puzzle& found, const QColor& colour) {
    // Opaque, since Qt hands translucent lines to other threads in small batches, at ten times the cost.
    const auto paint = [&](const QList<QLineF>& some, double units, Qt::PenCapStyle cap) {
        canvas.painter().setPen(QPen(colour, units * canvas.unit(), Qt::SolidLine, cap));
        canvas.painter().drawLines(mapLines(some, canvas.mapOf(found.mesh)));
    };
    const GridLines lines = linesOf(found.layout);
    paint(lines.thin, 0.6, Qt::FlatCap);
    paint(lines.walls, 1.6, Qt::FlatCap);
    paint(lines.border, 3, Qt::SquareCap);
}

/// A triangle in a cell's corner. Doubtful and repaired cells use different corners, so that colour is not
/// the only difference.
void paintCornerMark(const Canvas& canvas, const mesh::Mesh& mesh, puzzle::Cell cell, cv::Point2f towards,
                     const QColor& colour) {
    constexpr float kReach = 0.46F;
    constexpr float kSize = 0.26F;
    const cv::Point2f corner = centreOf(cell) + towards * kReach;
    canvas.fill({canvas.map(mesh, corner), canvas.map(mesh, corner - cv::Point2f(towards.x * kSize, 0)),
                 canvas.map(mesh, corner - cv::Point2f(0, towards.y * kSize))},
                colour);
}

void paintClash(const Canvas& canvas, const mesh::Mesh& mesh, const puzzle::Clash& clash) {
    const cv::Point2f reach(0.44F, 0.44F);
    for (const puzzle::Cell cell : {clash.first, clash.second}) {
        const QPolygonF box = canvas.map(mesh, cv::Rect2f(centreOf(cell) - reach, centreOf(cell) + reach));
        canvas.fill(box, withOpacity(palette::kRed, 0.18));
        canvas.stroke(closedPath(box), palette::kRed, 2);
    }
}

} // namespace

void paintGrid(const Canvas& canvas, const scan::Puzzle& found) {
    paintMesh(canvas, found, statusColour(found.status));
    for (const puzzle::Cell cell : found.layout.cells()) {
        const verdict::CellReading& reading = found.cells[cell];
        if (reading.covered) {
            continue;
        }
        if (reading.repaired) {
            paintCornerMark(canvas, found.mesh, cell, {-1, 1}, palette::kViolet);
        } else if (reading.doubtful) {
            paintCornerMark(canvas, found.mesh, cell, {1, 1}, palette::kAmber);
        }
    }
    if (found.clash) {
        paintClash(canvas, found.mesh, *found.clash);
    }
}

void paintCues(const Canvas& canvas, const scan::Puzzle& found, double flash) {
    const double opacity = found.solution ? flash : 1;
    if (opacity > 0 && found.status != verdict::Status::complete) {
        QPainterPath outline;
        for (const QLineF& line : mapLines(linesOf(found.layout).border, canvas.mapOf(found.mesh))) {
            outline.moveTo(line.p1());
            outline.lineTo(line.p2());
        }
        canvas.stroke(outline, withOpacity(statusColour(found.status), opacity), found.solution ? 5 : 2.5);
    }
    if (found.clash) {
        paintClash(canvas, found.mesh, *found.clash);
    }
}

void paintWalls(const Canvas& canvas, const scan::Puzzle& found) {
    const auto paint = [&](const QList<QLineF>& lines, const QColor& colour) {
        canvas.painter().setPen(QPen(colour, 3.5 * canvas.unit(), Qt::SolidLine, Qt::RoundCap));
        canvas.painter().drawLines(mapLines(lines, canvas.mapOf(found.mesh)));
    };
    if (!found.trace || found.trace->rectified.empty()) {
        return;
    }
    if (found.solution || found.walls.empty()) {
        paint(linesOf(found.layout).walls, palette::kCyan);
        return;
    }
    for (std::size_t index = 0; const puzzle::Edge& edge : puzzle::edgesOfSquare(found.layout.side())) {
        if (const float odds = found.walls[index++]; odds > -verdict::kThresholds.cell.readableMargin) {
            paint({lineOf(edge)}, odds > page::kThresholds.network.sure ? palette::kCyan : palette::kAmber);
        }
    }
}

void paintCages(const Canvas& canvas, const scan::Puzzle& found) {
    if (found.layout.cages().empty()) {
        QPainter& painter = canvas.painter();
        const QString text = ' ' + QCoreApplication::translate("Layer", "No cages") + ' ';
        painter.setFont(overlayFont(14 * canvas.unit(), QFont::DemiBold));
        QRectF tag = painter.fontMetrics().boundingRect(QRect(), 0, text);
        tag.moveCenter(canvas.map(found.mesh.centre()));
        painter.fillRect(tag, palette::kPanel);
        painter.setPen(palette::kText);
        painter.drawText(tag, Qt::AlignCenter, text);
    }
    paintCages(canvas.painter(), found.layout.cages(), canvas.mapOf(found.mesh),
               found.solution ? palette::kMagenta : palette::kOrange, Qt::white);
}

void paintMainBrackets(const Canvas& canvas, const scan::Puzzle& found) {
    const float middle = found.mesh.cells() / 2.F;
    constexpr float kGap = 0.25F; // cells
    constexpr float kArm = 1;     // cells
    QPainterPath brackets;
    for (const float x : {-1.F, 1.F}) {
        for (const float y : {-1.F, 1.F}) {
            const cv::Point2f corner = cv::Point2f(middle, middle) + cv::Point2f(x, y) * (middle + kGap);
            brackets.moveTo(canvas.map(found.mesh, corner - cv::Point2f(x * kArm, 0)));
            brackets.lineTo(canvas.map(found.mesh, corner));
            brackets.lineTo(canvas.map(found.mesh, corner - cv::Point2f(0, y * kArm)));
        }
    }
    canvas.strokeOutlined(brackets, statusColour(found.status), 3);
}

} // namespace sudokucam::overlay
