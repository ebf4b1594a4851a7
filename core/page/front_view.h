#pragma once

#include "digits/turn.h"
#include "mesh/located_grid.h"
#include "page/visibility.h"
#include "puzzle/board.h"

#include <opencv2/core/mat.hpp>

namespace sudokucam::page {

/// A grid in one frame, rectified. It is cheap enough to compute for every frame. Cells are numbered as in
/// its mesh.
struct FrontView {
    cv::Mat1b front; ///< digits::kCellPixels per cell; the digits are dark on light.
    puzzle::PerCell<Visibility> visibility;
    puzzle::PerCell<cv::Vec3b> paper; ///< The background colour. A bold digit or a cover may distort it.

    [[nodiscard]] int side() const { return paper.side(); }
    /// False between a samurai's grids.
    [[nodiscard]] bool has(puzzle::Cell cell) const {
        return !mesh::isGap(cell.row(), cell.column(), side());
    }
};

FrontView viewFromFront(const mesh::Pyramid& pyramid, const mesh::LocatedGrid& located);

cv::Rect cellPixels(puzzle::Cell cell);

FrontView upright(const FrontView& view, digits::Turn turn);
mesh::Mesh upright(const mesh::Mesh& mesh, digits::Turn turn);

/// The turn after which the mesh's rows and columns run the same way as those of `model`.
digits::Turn turnTowards(const mesh::Mesh& mesh, const mesh::Mesh& model);

} // namespace sudokucam::page
