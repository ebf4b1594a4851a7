#pragma once

#include "grid/located_grid.h"

#include <optional>

namespace sudokucam::grid {

/// Pulls a guess that is right to within half a cell, or off by whole cells, onto the printed lines.
/// Nothing if what lies there is not ruled like a sudoku.
std::optional<LocatedGrid> snapToGrid(const Pyramid& pyramid, const Mesh& guess, Polarity polarity);

/// Whether the lines make nine whole bands each way, and no more.
bool isSudoku(const Ruling& ruling);

/// Higher for more of the lines present, the thick ones in their places and the margins clear; about 1 at
/// best.
float gridQuality(const Ruling& ruling);

} // namespace sudokucam::grid
