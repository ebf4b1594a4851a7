#pragma once

#include "page/front_view.h"
#include <vector>

namespace sudokucam::page {

/// For each of puzzle::edgesOfSquare: nats for its parting two regions, or two cages.
using EdgeOdds = std::vector<float>;

/// By the weight of each line, beside the others. `reach` is in pixels of the view.
EdgeOdds readThickLines(const FrontView& view, int reach);

/// By the colours on its two sides.
EdgeOdds readTints(const FrontView& view);

/// Whether the four windows of a windoku are shaded.
bool hasShadedWindows(const FrontView& view);

} // namespace sudokucam::page
