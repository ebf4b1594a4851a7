#pragma once

#include "mesh/located_grid.h"
#include "page/cell_colours.h"

namespace sudokucam::page {

/// Judged by a cell's lines, which is fast enough for every frame. The network decides if it is readable.
enum class Visibility {
    clear,
    faded,  ///< Some of its lines are weak, or a cover is near.
    veiled, ///< Its lines are gone, as under glare or a slip of paper.
    hidden, ///< Under something of another colour.
    outside ///< Outside the picture.
};

puzzle::PerCell<Visibility> judgeVisibility(const mesh::LocatedGrid& located, const CellColours& papers,
                                            cv::Size picture);

} // namespace sudokucam::page
