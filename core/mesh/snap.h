#pragma once

#include "mesh/located_grid.h"

#include <optional>

namespace sudokucam::mesh {

/// Pulls a guess that is right to within half a cell, or off by whole cells, onto the printed lines.
/// Nothing if what lies there is not ruled like a sudoku.
std::optional<LocatedGrid> snapToGrid(const Pyramid& pyramid, const Mesh& guess, Polarity polarity);

/// On a dark screen the shade beside light lines can pass for dark ones. Then this gives the lines
/// themselves.
LocatedGrid preferLightLines(const Pyramid& pyramid, const LocatedGrid& located);

} // namespace sudokucam::mesh
