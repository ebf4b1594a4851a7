#pragma once

#include "page/reading.h"
#include "puzzle/layout.h"
#include <limits>
#include <vector>

namespace sudokucam::verdict {

struct WeighedLayout {
    puzzle::Layout layout;
    float cost = 0; ///< The log-odds of the likeliest layout against this one.
};

/// The layouts that a page may have, the likeliest first. Any layout not listed costs at least `horizon`.
struct LayoutReadings {
    std::vector<WeighedLayout> layouts;
    float horizon = std::numeric_limits<float>::max();
};

/// The strictest rules first. Empty if the page's walls, cages or symbols cannot be made out.
std::vector<LayoutReadings> layoutsToTry(const page::Reading& reading, puzzle::RulesChoice choice);

/// A best guess for the user to correct, when layoutsToTry gives none.
puzzle::Layout roughLayout(const page::Reading& reading);

/// Whether the page has cages or a jigsaw's pieces, legible or not.
bool showsCagesOrPieces(const page::Reading& reading);

} // namespace sudokucam::verdict
