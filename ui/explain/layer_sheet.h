#pragma once

#include "overlay/overlay.h"

namespace sudokucam::explain {

/// One picture of every layer, each with its title, its legend and its caption. The result is traced in full.
QImage renderLayerSheet(const cv::Mat3b& frame, const scan::Result& result,
                        const overlay::Presentation& presentation);

/// One of those by itself, 1920 by 1080.
QImage renderSlide(overlay::Layer layer, const cv::Mat3b& frame, const scan::Result& result,
                   const overlay::Presentation& presentation);

} // namespace sudokucam::explain
