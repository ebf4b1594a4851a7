#pragma once

#include "mesh/located_grid.h"

#include <vector>

namespace sudokucam::find {

/// The candidate grids between corners that the user has marked: those fitted to the lines there, and a flat
/// 9x9 unless the lines make a grid of another size. None if the sides cross or the corners are too close.
std::vector<mesh::LocatedGrid> gridsWithin(const mesh::Pyramid& pyramid, const mesh::Quad& corners);

} // namespace sudokucam::find
