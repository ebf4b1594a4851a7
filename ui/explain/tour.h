#pragma once

#include "overlay/layers.h"
#include "scan/result.h"

#include <vector>

namespace sudokucam::explain {

/// The tour's stages from threshold to answer, each named by its layer. Walls and cages are included only for
/// a puzzle that has them.
std::vector<overlay::Layer> tourStops(const scan::Result& result);

/// The layers shown at a stop of the tour.
overlay::LayerSet layersAt(overlay::Layer stop);

/// Every layer. Those that the tour leaves out come last.
std::vector<overlay::Layer> inTourOrder(const scan::Result& result);

} // namespace sudokucam::explain
