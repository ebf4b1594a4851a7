#pragma once

#include "mesh/located_grid.h"

#include <optional>

namespace sudokucam::mesh {

/// Where a mesh will be next, if it moves on as it did from `before` to `last`.
Mesh extrapolate(const Mesh& before, const Mesh& last);

/// Follows a grid into a new frame from a prediction that is right to within half a cell. Its pose is taken
/// from this frame alone, so it cannot lag; its bends change slowly, so it does not jitter and keeps its
/// shape where it is hidden. Nothing if too few of its lines are found.
std::optional<LocatedGrid> follow(const Pyramid& pyramid, const Mesh& predicted, Polarity polarity);

} // namespace sudokucam::mesh
