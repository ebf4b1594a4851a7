#pragma once

#include "mesh/located_grid.h"

#include <optional>

namespace sudokucam::mesh {

/// Pulls a guess that is right to within half a cell, or off by whole cells, onto the printed lines.
/// Nothing if what lies there is not ruled like a sudoku.
std::optional<LocatedGrid> snapToGrid(const Pyramid& pyramid, const Mesh& guess, Polarity polarity);

} // namespace sudokucam::mesh
