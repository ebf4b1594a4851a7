#pragma once

#include "digits/turn.h"
#include "mesh/located_grid.h"
#include "puzzle/board.h"

#include <opencv2/core/mat.hpp>

namespace sudokucam::page {

enum class Visibility {
    clear,
    faded,  ///< Some of its lines are weak, or a cover is near: part of a clue could be lost there.
    veiled, ///< Its lines are gone, as under glare or a slip of paper: a clue could be lost there.
    hidden  ///< Covered, or out of the picture.
};

/// A grid as one frame shows it, from the front. Cells are numbered as its mesh is.
struct FrontView {
    explicit FrontView(int side = puzzle::kClassicSide)
        : visibility(side), paper(side), tint(side), isPlain(side), ink(side) {}

    cv::Mat1b front; ///< digits::kCellPixels a cell; the digits are dark on light.
    puzzle::PerCell<Visibility> visibility;
    puzzle::PerCell<cv::Vec3b> paper; ///< What most of the cell is. A bold digit or a cover may set it.
    puzzle::PerCell<cv::Vec3f> tint;  ///< BGR, of the ground beside its ink.
    puzzle::PerCell<bool> isPlain;    ///< Of one colour. Yellow print, which `front` hardly shows, is not.
    puzzle::PerCell<cv::Vec3f> ink;   ///< BGR, of the strongest ink in the middle.

    [[nodiscard]] int side() const { return paper.side(); }
    /// False between a samurai's grids.
    [[nodiscard]] bool has(puzzle::Cell cell) const {
        return !mesh::isGap(cell.row(), cell.column(), side());
    }
    [[nodiscard]] bool hasHiddenCell() const {
        return std::ranges::count(visibility, Visibility::hidden) > 0;
    }
};

/// Tints serve to read a page's rules, which checking an answer does not.
enum class Tints { measured, skipped };

FrontView viewFromFront(const mesh::Pyramid& pyramid, const mesh::LocatedGrid& located,
                        Tints tints = Tints::measured);

/// The pixels of one cell of a front view.
cv::Rect cellPixels(puzzle::Cell cell);

/// Visits the cell itself too.
template <typename Visit>
void forEachNeighbour(puzzle::Cell cell, int side, Visit visit) {
    for (int row = std::max(cell.row() - 1, 0); row <= std::min(cell.row() + 1, side - 1); ++row) {
        for (int column = std::max(cell.column() - 1, 0); column <= std::min(cell.column() + 1, side - 1);
             ++column) {
            visit(puzzle::Cell(row, column));
        }
    }
}

/// By how much red exceeds green, as a share of both. Skin of any shade has more than paper.
float redness(const cv::Vec3b& colour);

/// The distance between two colours, as a share of the brighter.
float colourDistance(const cv::Vec3f& a, const cv::Vec3f& b);

/// How far a cell's paper is from that of the cells around it: the distance that `share` of theirs lie below.
float groundOddness(const FrontView& view, puzzle::Cell cell, double share);

FrontView upright(const FrontView& view, digits::Turn turn);
mesh::Mesh upright(const mesh::Mesh& mesh, digits::Turn turn);

} // namespace sudokucam::page
