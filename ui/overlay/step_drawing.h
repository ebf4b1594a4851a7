#pragma once

#include "hints/step.h"

#include <QPointF>

#include <functional>

class QColor;
class QPainter;

namespace sudokucam::overlay {

/// As much of a step as is on show.
struct Hint {
    puzzle::Layout layout;
    std::vector<int> houses{}; ///< Where to look.
    hints::Cells framed{};
    std::optional<hints::Step> step{}; ///< Once it is explained.
    puzzle::Candidates candidates{};   ///< Before the step.
};

/// Where a point of the grid, in cells from its top left corner, lies on the painter: on a board, or on bent
/// paper.
using GridMap = std::function<QPointF(QPointF)>;

/// The tints of houses and the frames of cells, which go under any digits.
void paintHintGround(QPainter& painter, const Hint& hint, const GridMap& map);

/// The marks of the pattern, its links and what it strikes, or what blocks a single. Each part has a shape of
/// its own as well as a colour.
void paintHintMarks(QPainter& painter, const Hint& hint, const GridMap& map);

/// The numbers of the rows and columns, just outside the grid. `ground` may be transparent.
void paintGridLabels(QPainter& painter, int side, const GridMap& map, const QColor& ink,
                     const QColor& ground);

/// The middle of a digit's pencil mark, in cells from the middle of its cell.
QPointF markOffset(puzzle::Digit digit, const puzzle::Layout& layout);

/// The size of a pencil mark, where one of nine has 1.
double markScale(const puzzle::Layout& layout);

} // namespace sudokucam::overlay
