#pragma once

#include "mesh/ruling.h"

namespace sudokucam::mesh {

/// Whether every band in view is ruled, and the thick lines are in the right places.
bool hasEveryBand(const Ruling& ruling);

/// Whether hasEveryBand holds, enough of the grid is in view, and it is not part of a larger grid.
bool isSudoku(const Ruling& ruling);

/// About 1 at best: all the lines present, the thick ones in their places and the margins clear.
float gridQuality(const Ruling& ruling);

/// The shift, of at most one cell on each axis, that would move a misplaced mesh towards the grid.
cv::Point slipOf(const Ruling& ruling);

} // namespace sudokucam::mesh
