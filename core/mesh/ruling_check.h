#pragma once

#include "mesh/ruling.h"

namespace sudokucam::mesh {

/// Whether the lines make every band each way, and no more.
bool isSudoku(const Ruling& ruling);

/// Whether the lines of a corner box go on past both its sides, as those of a samurai's grids do.
bool sharesACornerBox(const Ruling& ruling);

/// About 1 at best: all the lines present, the thick ones in their places and the margins clear.
float gridQuality(const Ruling& ruling);

/// The whole cells by which the mesh seems to be off.
cv::Point slipOf(const Ruling& ruling);

} // namespace sudokucam::mesh
