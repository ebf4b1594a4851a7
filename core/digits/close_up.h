#pragma once

#include "mesh/mesh.h"
#include "mesh/pyramid.h"

namespace sudokucam::digits {

/// A network's input: part of a grid, in grid coordinates, evened out whether its ink is dark or light.
cv::Mat1b closeUp(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh, const mesh::Quad& part, int side);

/// The corners of a box, clockwise from its top left.
mesh::Quad cornersOf(const cv::Rect2f& box);

} // namespace sudokucam::digits
