#pragma once

#include "synth/draws.h"
#include "synth/page.h"

namespace sudokucam::synth {

struct Dress {
    double smallestPrint = 0; ///< Its height, in cells.
    bool outlinesCages = false;
};

/// Sets the style's layout, and shows it as one publisher or another would: a jigsaw by walls or colours, a
/// windoku's shading, a killer's outlines or colours and its sums. Its typeface must not be an invented one.
Dress dress(PageStyle& style, const puzzle::Layout& layout, Draws& draws);

} // namespace sudokucam::synth
