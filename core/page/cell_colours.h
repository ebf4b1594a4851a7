#pragma once

#include "mesh/mesh.h"
#include "mesh/pyramid.h"
#include "puzzle/board.h"

namespace sudokucam::page {

using CellColours = puzzle::PerCell<cv::Vec3b>;

/// The background colour of each cell: its paper, or whatever covers it.
CellColours paperColours(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh);

/// The median of each channel.
cv::Vec3b usualColour(const CellColours& colours);

} // namespace sudokucam::page
