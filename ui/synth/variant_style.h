#pragma once

#include "synth/page.h"
#include "synth/random_source.h"

namespace sudokucam::synth {

/// The random styling choices that callers need to know.
struct VariantStyle {
    double smallestPrint = 0; ///< The height of the smallest digits, in cells.
    bool outlinesCages = false;
};

/// Sets the style's layout, and draws it in a random publisher's style: a jigsaw's walls or colours, a
/// windoku's shading, a killer's sums and its outlines or colours. The style's typeface must not be an
/// invented one.
VariantStyle applyVariantStyle(PageStyle& style, const puzzle::Layout& layout, RandomSource& random);

} // namespace sudokucam::synth
