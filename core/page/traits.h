#pragma once

#include "page/marks.h"

namespace sudokucam::page {

/// What is measured of a mark, and is alike for all the printed clues of a grid. Sharpness is left out: pen
/// and print pass through the same lens.
struct Trait {
    enum Index { height, width, across, down, darkness, blueness, redness, thickness, slant, count };
};

/// Lengths are in cells; darkness and thickness are logs.
using Traits = std::array<float, Trait::count>;

Traits traitsOf(const Mark& mark);

float darknessOf(float contrast);

} // namespace sudokucam::page
