#pragma once

#include "overlay/layers.h"
#include "scan/result.h"

#include <vector>

namespace sudokucam::explain {

/// The stages from threshold to answer, each named by its layer. Walls and cages are among them only on a
/// page that has those.
std::vector<overlay::Layer> tourStops(const scan::Result& result);

/// What is on show at a stop.
overlay::LayerSet layersAt(overlay::Layer stop);

/// Every layer. Those that the tour leaves out come last.
std::vector<overlay::Layer> inTourOrder(const scan::Result& result);

} // namespace sudokucam::explain
