#pragma once

#include "page/reading.h"
#include "puzzle/layout.h"
#include <limits>
#include <vector>

namespace sudokucam::verdict {

struct WeighedLayout {
    puzzle::Layout layout;
    float cost = 0; ///< Nats behind the likeliest.
};

/// The layouts that a page may have, the likeliest first. Every other costs at least `horizon`.
struct LayoutReadings {
    std::vector<WeighedLayout> layouts;
    float horizon = std::numeric_limits<float>::max();
};

/// The strictest rules first. Empty if the page's walls, cages or symbols cannot be made out.
std::vector<LayoutReadings> layoutsToTry(const page::Reading& reading, puzzle::RulesChoice choice);

/// For the user to correct, where there is none to try.
puzzle::Layout roughLayout(const page::Reading& reading);

/// Whether it has cages or a jigsaw's pieces, legible or not.
bool showsCagesOrPieces(const page::Reading& reading);

} // namespace sudokucam::verdict
