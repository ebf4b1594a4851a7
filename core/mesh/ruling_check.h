#pragma once

#include "mesh/ruling.h"

namespace sudokucam::mesh {

/// Whether the lines make every band in view, with the thick ones in their places.
bool hasEveryBand(const Ruling& ruling);

/// The same, with enough in view, and no more bands than those.
bool isSudoku(const Ruling& ruling);

/// About 1 at best: all the lines present, the thick ones in their places and the margins clear.
float gridQuality(const Ruling& ruling);

/// The whole cells by which the mesh seems to be off.
cv::Point slipOf(const Ruling& ruling);

} // namespace sudokucam::mesh
