#pragma once

#include "mesh/located_grid.h"
#include "page/cell_colours.h"

namespace sudokucam::page {

/// By a cell's lines, which is quick enough for every frame. Whether it can be read is for the network to
/// say.
enum class Visibility {
    clear,
    faded,  ///< Some of its lines are weak, or a cover is near.
    veiled, ///< Its lines are gone, as under glare or a slip of paper.
    hidden, ///< Under something of another colour.
    outside ///< Of the picture.
};

puzzle::PerCell<Visibility> judgeVisibility(const mesh::LocatedGrid& located, const CellColours& papers,
                                            cv::Size picture);

} // namespace sudokucam::page
