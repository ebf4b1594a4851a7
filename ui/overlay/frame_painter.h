#pragma once

#include "overlay/canvas.h"

namespace sudokucam::overlay {

/// Covers the canvas with the frame.
void paintFrame(const Canvas& canvas, const cv::Mat3b& frame);

} // namespace sudokucam::overlay
