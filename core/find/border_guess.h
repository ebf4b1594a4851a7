#pragma once

#include "find/outlines.h"
#include "mesh/mesh.h"

#include <optional>

namespace sudokucam::find {

/// The mesh that fills a four-sided white border, bowed sides and all: for paper so bent that its lines
/// make no straight peaks. In the ink map's pixels.
std::optional<mesh::Mesh> guessFromBorder(const WhiteBorder& border, int cells);

/// The 9x9 of a grid that has no border, and of which only the four lines between the boxes hang together.
/// Their eight ends are the corners of the hull.
std::optional<mesh::Mesh> guessFromBoxLines(const WhiteBorder& border);

/// The size of the grid that fills it, by counting its lines.
std::optional<int> countCells(const WhiteBorder& border, const cv::Mat1b& ink);

} // namespace sudokucam::find
