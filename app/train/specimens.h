#pragma once

#include "digits/glyph.h"
#include "page/page_glyphs.h"
#include "puzzle/board.h"
#include "synth/random_source.h"
#include "synth/scene.h"

#include <cstdint>
#include <span>
#include <vector>

namespace sudokucam::train {

struct Specimen {
    digits::Glyph glyph;
    puzzle::Digit digit;
};

/// The glyphs of photographed pages of random digits, one page for each seed from `firstSeed`.
std::vector<Specimen> collectSpecimens(std::span<const synth::Typeface> typefaces, std::uint64_t firstSeed,
                                       int pages);

} // namespace sudokucam::train
