#pragma once

#include "mesh/located_grid.h"

#include <vector>

namespace sudokucam::find {

/// The ways in which a grid may lie between corners that a person has marked: on whatever lines are there,
/// and as a flat 9x9 if they make no grid of another size. None if the corners cross, or are too close.
std::vector<mesh::LocatedGrid> gridsWithin(const mesh::Pyramid& pyramid, const mesh::Quad& corners);

} // namespace sudokucam::find
