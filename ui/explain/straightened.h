#pragma once

#include "overlay/overlay.h"

namespace sudokucam::explain {

/// Part of a grid from the front, upright and in colour. `part` is in grid coordinates, and `pitch` in pixels
/// a cell.
cv::Mat3b straighten(const cv::Mat3b& frame, const mesh::Mesh& mesh, const cv::Rect2f& part, int pitch);

/// The main puzzle alone in that way, with the layers that lie on its cells. There is a main puzzle.
QImage renderStraightened(const cv::Mat3b& frame, const scan::Result& result,
                          const overlay::Presentation& presentation);

} // namespace sudokucam::explain
