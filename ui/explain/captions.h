#pragma once

#include "overlay/layers.h"
#include "scan/result.h"

namespace sudokucam::explain {

/// What the layer shows, and then this frame's numbers. The result is traced for it. No digit of the answer
/// is named.
QString captionOf(overlay::Layer layer, const scan::Result& result);

} // namespace sudokucam::explain
