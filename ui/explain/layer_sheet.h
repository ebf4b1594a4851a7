#pragma once

#include "overlay/overlay.h"

namespace sudokucam::explain {

/// One picture of every layer, each with its title, legend and caption. `result` must be fully traced.
QImage renderLayerSheet(const cv::Mat3b& frame, const scan::Result& result,
                        const overlay::Presentation& presentation);

/// One layer with its title, legend and caption, at 1920 by 1080.
QImage renderSlide(overlay::Layer layer, const cv::Mat3b& frame, const scan::Result& result,
                   const overlay::Presentation& presentation);

} // namespace sudokucam::explain
