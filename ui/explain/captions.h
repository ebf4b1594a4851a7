#pragma once

#include "overlay/layers.h"
#include "scan/result.h"

namespace sudokucam::explain {

/// Explains the layer and gives this frame's figures, without revealing any digit of the answer. `result`
/// must have been traced for the layer.
QString captionOf(overlay::Layer layer, const scan::Result& result);

} // namespace sudokucam::explain
