#pragma once

#include "overlay/canvas.h"
#include "overlay/overlay.h"

namespace sudokucam::overlay {

/// The Solution and Candidates layers and a step's highlights, as far as the presentation reveals them.
void paintAnswer(const Canvas& canvas, const cv::Mat3b& frame, const scan::Puzzle& found,
                 const Presentation& presentation);

} // namespace sudokucam::overlay
