#pragma once

#include "mesh/ruling.h"

namespace sudokucam::mesh {

/// Whether the lines make nine whole bands each way, and no more.
bool isSudoku(const Ruling& ruling);

/// About 1 at best: all the lines present, the thick ones in their places and the margins clear.
float gridQuality(const Ruling& ruling);

/// The whole cells by which the mesh seems to be off.
cv::Point slipOf(const Ruling& ruling);

} // namespace sudokucam::mesh
