#pragma once

#include "grid/mesh.h"
#include "grid/outlines.h"

#include <optional>

namespace sudokucam::grid {

/// The mesh that fills a four-sided white border, bowed sides and all: for paper so bent that its lines
/// make no straight peaks. In the ink map's pixels.
std::optional<Mesh> guessFromBorder(const WhiteBorder& border);

} // namespace sudokucam::grid
