#pragma once

#include "mesh/located_grid.h"

#include <optional>

namespace sudokucam::mesh {

/// Fits a mesh that is within half a cell of the printed lines onto them. Nothing if too few lines are found.
std::optional<LocatedGrid> fitToLines(const Pyramid& pyramid, Mesh mesh, Polarity polarity);

/// Like fitToLines, for a guess that may be off by whole cells. Nothing if the lines are not a sudoku's.
std::optional<LocatedGrid> snapToGrid(const Pyramid& pyramid, const Mesh& guess, Polarity polarity);

/// On a dark screen, the shade beside light lines can be mistaken for dark lines. Returns the grid on the
/// light lines if that fits better, and otherwise `located`.
LocatedGrid preferLightLines(const Pyramid& pyramid, const LocatedGrid& located);

} // namespace sudokucam::mesh
