#pragma once

#include "overlay/overlay.h"

namespace sudokucam::explain {

/// Rectifies part of a grid, upright and in colour. `part` is in grid coordinates, and `pitch` in pixels per
/// cell.
cv::Mat3b straighten(const cv::Mat3b& frame, const mesh::Mesh& mesh, const cv::Rect2f& part, int pitch);

/// Renders the main puzzle alone, rectified, with the layers that lie on its cells. `result` must have a
/// puzzle.
QImage renderStraightened(const cv::Mat3b& frame, const scan::Result& result,
                          const overlay::Presentation& presentation);

} // namespace sudokucam::explain
