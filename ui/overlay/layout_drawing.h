#pragma once

#include "overlay/step_drawing.h"
#include "puzzle/edges.h"
#include "puzzle/layout.h"
#include <QLineF>
#include <QList>

namespace sudokucam::overlay {

// Lines are in cells from the grid's top left corner, and each is about a cell long.

struct GridLines {
    QList<QLineF> thin;
    QList<QLineF> walls; ///< Between regions.
    QList<QLineF> border;
};

GridLines linesOf(const puzzle::Layout& layout);

QLineF lineOf(const puzzle::Edge& edge);

QList<QLineF> mapLines(QList<QLineF> lines, const GridMap& map);

/// The approximate box of a cage's sum, in grid coordinates.
QRectF sumBoxOf(const puzzle::Cage& cage);

/// Paints dashed outlines just inside the cages, with each sum on `background` in its cage's first cell.
void paintCages(QPainter& painter, const std::vector<puzzle::Cage>& cages, const GridMap& map,
                const QColor& ink, const QColor& background);

} // namespace sudokucam::overlay
