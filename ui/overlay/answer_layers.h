#pragma once

#include "overlay/canvas.h"
#include "overlay/overlay.h"

namespace sudokucam::overlay {

/// Paints the Solution and Candidates layers and a hint's highlights, as far as `presentation` allows.
void paintAnswer(const Canvas& canvas, const cv::Mat3b& frame, const scan::Puzzle& found,
                 const Presentation& presentation);

} // namespace sudokucam::overlay
