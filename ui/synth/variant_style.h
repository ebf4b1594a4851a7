#pragma once

#include "synth/draws.h"
#include "synth/page.h"

namespace sudokucam::synth {

/// The random styling choices that callers need to know.
struct Dress {
    double smallestPrint = 0; ///< The height of the smallest digits, in cells.
    bool outlinesCages = false;
};

/// Sets the style's layout, and draws it in a random publisher's style: a jigsaw's walls or colours, a
/// windoku's shading, a killer's sums and its outlines or colours. The style's typeface must not be an
/// invented one.
Dress dress(PageStyle& style, const puzzle::Layout& layout, Draws& draws);

} // namespace sudokucam::synth
