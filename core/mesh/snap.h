#pragma once

#include "mesh/located_grid.h"

#include <optional>

namespace sudokucam::mesh {

/// Pulls a mesh that is right to within half a cell onto the printed lines. Nothing if it meets too few.
std::optional<LocatedGrid> fitToLines(const Pyramid& pyramid, Mesh mesh, Polarity polarity);

/// The same for a guess that may be off by whole cells. Nothing if what lies there is not ruled like a
/// sudoku.
std::optional<LocatedGrid> snapToGrid(const Pyramid& pyramid, const Mesh& guess, Polarity polarity);

/// On a dark screen the shade beside light lines can pass for dark ones. Then this gives the lines
/// themselves.
LocatedGrid preferLightLines(const Pyramid& pyramid, const LocatedGrid& located);

} // namespace sudokucam::mesh
