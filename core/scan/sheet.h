#pragma once

#include "digits/turn.h"
#include "grid/located_grid.h"
#include "puzzle/board.h"

#include <opencv2/core/mat.hpp>

namespace sudokucam::scan {

enum class Visibility {
    clear,
    faded,  ///< Some of its lines are weak, or a cover is near: part of a clue could be lost there.
    veiled, ///< Its lines are gone, as under glare or a slip of paper: a clue could be lost there.
    hidden  ///< Covered, or out of the picture.
};

/// A grid as one frame shows it, from the front. Cells are numbered as its mesh is.
struct Sheet {
    cv::Mat1b front; ///< digits::kCellPixels a cell; the digits are dark on light.
    puzzle::PerCell<Visibility> visibility;
    puzzle::PerCell<cv::Vec3b> paper;
    puzzle::PerCell<bool> isPlain; ///< Of one colour. Yellow print, which `front` hardly shows, is not.
    /// Of the darkest ink: how much less blue (x) and red (y) it takes than green, as a share.
    /// Grey is (0, 0).
    puzzle::PerCell<cv::Point2f> hue;
};

Sheet viewSheet(const grid::Pyramid& pyramid, const grid::LocatedGrid& located);

/// The pixels of one cell of a front view.
cv::Rect cellPixels(puzzle::Cell cell);

Sheet upright(const Sheet& sheet, digits::Turn turn);
grid::Mesh upright(const grid::Mesh& mesh, digits::Turn turn);

} // namespace sudokucam::scan
