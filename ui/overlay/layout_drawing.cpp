#include "overlay/layout_drawing.h"

#include "overlay/canvas.h"
#include "puzzle/layout_plan.h"
#include <QPainter>
#include <algorithm>

namespace sudokucam::overlay {

namespace {

using puzzle::Cell;

// In cells.
constexpr double kCageInset = 0.08;
constexpr double kSumHeight = 0.26;

QList<QLineF> bordersOf(const puzzle::Cage& cage) {
    QList<QLineF> lines;
    for (const Cell cell : cage.cells) {
        const QPoint place(cell.column(), cell.row());
        const auto holds = [&](QPoint step) {
            return std::ranges::any_of(
                cage.cells, [&](Cell other) { return QPoint(other.column(), other.row()) == place + step; });
        };
        for (const QPoint out : {QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)}) {
            // The line stops short at a convex corner, and extends into the next cell at a concave one.
            const auto endTowards = [&](QPoint along) {
                const double reach =
                    0.5 + (!holds(along) ? -kCageInset : (holds(along + out) ? kCageInset : 0));
                return QPointF(place) + QPointF(0.5, 0.5) + QPointF(out) * (0.5 - kCageInset) +
                       QPointF(along) * reach;
            };
            if (!holds(out)) {
                lines << QLineF(endTowards(out.transposed()), endTowards(-out.transposed()));
            }
        }
    }
    return lines;
}

} // namespace

GridLines linesOf(const puzzle::Layout& layout) {
    const puzzle::PerCell<int> regions = puzzle::regionsOf(layout);
    const auto regionAt = [&](QPoint place) {
        return QRect(0, 0, layout.side(), layout.side()).contains(place) ? regions[Cell(place.y(), place.x())]
                                                                         : puzzle::kNoRegion;
    };
    GridLines lines;
    for (const Cell cell : puzzle::cellsOfSquare(layout.side())) {
        const QPoint place(cell.column(), cell.row());
        for (const QPoint out : {QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)}) {
            const int beyond = regionAt(place + out);
            const QPointF middle = QPointF(place) + QPointF(out + QPoint(1, 1)) / 2;
            const QLineF line(middle - QPointF(out.transposed()) / 2, middle + QPointF(out.transposed()) / 2);
            if (layout.has(cell) && beyond == puzzle::kNoRegion) {
                lines.border << line;
            } else if (layout.has(cell) && out.x() + out.y() > 0) {
                (beyond == regions[cell] ? lines.thin : lines.walls) << line;
            }
        }
    }
    return lines;
}

QLineF lineOf(const puzzle::Edge& edge) {
    return {QPointF(edge.to.column(), edge.to.row()), QPointF(edge.from.column() + 1, edge.from.row() + 1)};
}

QList<QLineF> mapLines(QList<QLineF> lines, const GridMap& map) {
    for (QLineF& line : lines) {
        line = {map(line.p1()), map(line.p2())};
    }
    return lines;
}

QRectF sumBoxOf(const puzzle::Cage& cage) {
    const Cell first = std::ranges::min(cage.cells);
    return {QPointF(first.column(), first.row()), QSizeF(1.7, 1.4) * kSumHeight};
}

void paintCages(QPainter& painter, const std::vector<puzzle::Cage>& cages, const GridMap& map,
                const QColor& ink, const QColor& background) {
    const double cell = QLineF(map({2, 2}), map({3, 2})).length();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(overlayFont(kSumHeight * cell, QFont::DemiBold));
    for (const puzzle::Cage& cage : cages) {
        QPen pen(ink, std::max(1.0, 0.02 * cell), Qt::DashLine, Qt::FlatCap);
        pen.setDashPattern({3, 2.5});
        painter.setPen(pen);
        painter.drawLines(mapLines(bordersOf(cage), map));
        const Cell first = std::ranges::min(cage.cells);
        const QString sum = cage.sum > 0 ? QString::number(cage.sum) : QStringLiteral("?");
        QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(sum) + 0.04 * cell, kSumHeight * cell);
        box.moveCenter(map(
            QPointF(first.column() + 0.04 + box.width() / cell / 2, first.row() + 0.04 + kSumHeight / 2)));
        painter.fillRect(box, background);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, sum);
    }
    painter.restore();
}

} // namespace sudokucam::overlay
