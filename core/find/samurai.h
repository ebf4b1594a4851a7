#pragma once

#include "mesh/located_grid.h"

#include <optional>

// A 9x9 may be a corner of a samurai whose outline the finders have missed.
namespace sudokucam::find {

/// Whether another grid shares one of this grid's corner boxes.
bool isCornerOfSamurai(const mesh::Pyramid& pyramid, const mesh::LocatedGrid& grid);

/// The samurai that the grid is a corner of, traced from one grid to the next.
std::optional<mesh::LocatedGrid> samuraiAround(const mesh::Pyramid& pyramid, const mesh::LocatedGrid& grid);

} // namespace sudokucam::find
