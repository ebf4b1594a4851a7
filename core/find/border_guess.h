#pragma once

#include "find/outlines.h"
#include "mesh/mesh.h"

#include <optional>

namespace sudokucam::find {

/// The mesh that fills a four-sided white border, following its bowed sides. It finds paper so bent that its
/// lines make no peaks in the Hough transform. The result is in the ink map's pixels.
std::optional<mesh::Mesh> guessFromBorder(const WhiteBorder& border, int cells);

/// Guesses a 9x9 grid that has no outer lines, and in which only the four lines between the boxes are
/// connected. Their eight ends are the corners of the convex hull.
std::optional<mesh::Mesh> guessFromBoxLines(const WhiteBorder& border);

/// The size of the grid that fills the border, found by counting its lines.
std::optional<int> countCells(const WhiteBorder& border, const cv::Mat1b& ink);

} // namespace sudokucam::find
