#pragma once

#include "hints/step.h"

#include <QPointF>

#include <functional>

class QColor;
class QPainter;

namespace sudokucam::overlay {

/// The part of a solving step that has been revealed so far.
struct Hint {
    puzzle::Layout layout;
    std::vector<int> houses{}; ///< Where to look.
    hints::Cells framed{};
    std::optional<hints::Step> step{}; ///< Set only at the last stage, when the step is explained.
    puzzle::Candidates candidates{};   ///< Before the step.
};

/// Maps grid coordinates (cells from the top left corner) to the painter, for the board or for a page's mesh.
using GridMap = std::function<QPointF(QPointF)>;

/// The tints of houses and the frames of cells, which go under any digits.
void paintHintBackground(QPainter& painter, const Hint& hint, const GridMap& map);

/// Paints the pattern's candidates, links and eliminations, or the blockers of a single. Each role differs in
/// shape as well as in colour.
void paintHintMarks(QPainter& painter, const Hint& hint, const GridMap& map);

/// The numbers of the rows and columns, just outside the grid. `background` may be transparent.
void paintGridLabels(QPainter& painter, int side, const GridMap& map, const QColor& ink,
                     const QColor& background);

/// The middle of a digit's pencil mark, in cells from the middle of its cell.
QPointF markOffset(puzzle::Digit digit, const puzzle::Layout& layout);

/// The size of a pencil mark, relative to that in a classic puzzle.
double markScale(const puzzle::Layout& layout);

} // namespace sudokucam::overlay
