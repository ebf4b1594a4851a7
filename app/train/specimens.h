#pragma once

#include "digits/glyph.h"
#include "puzzle/board.h"
#include "synth/typeface.h"

#include <cstdint>
#include <span>
#include <vector>

namespace sudokucam::train {

struct Specimen {
    digits::Glyph glyph;
    puzzle::Digit digit;
};

/// Photographs pages of random digits, one for each seed from `firstSeed`, and cuts the glyphs out as the
/// scanner would.
std::vector<Specimen> collectSpecimens(std::span<const synth::Typeface> typefaces, std::uint64_t firstSeed,
                                       int pages);

} // namespace sudokucam::train
