#pragma once

#include "mesh/mesh.h"
#include "mesh/pyramid.h"
#include "puzzle/board.h"

namespace sudokucam::page {

/// A few colour samples of each cell.
class CellColours {
public:
    CellColours(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh);

    /// What most of the cell is: its paper, or whatever covers it.
    [[nodiscard]] cv::Vec3b paper(puzzle::Cell cell) const { return paper_[cell]; }
    [[nodiscard]] cv::Vec3b middle(puzzle::Cell cell) const;
    /// The median of all the cells.
    [[nodiscard]] cv::Vec3b usualPaper() const;

    /// The share of the cell's inner samples that are within `reach` of a colour.
    /// A `side` of (1, 0) keeps to those on the right, (1, -1) to the top right corner, and so on.
    [[nodiscard]] float shareNear(puzzle::Cell cell, const cv::Vec3b& colour, double reach,
                                  cv::Point side = {}) const;

private:
    cv::Mat3b samples_;
    puzzle::PerCell<cv::Vec3b> paper_;
};

} // namespace sudokucam::page
