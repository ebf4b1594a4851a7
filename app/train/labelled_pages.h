#pragma once

#include "digits/look.h"
#include "page/cell_odds.h"
#include "synth/handwriting.h"
#include "synth/scene.h"

namespace sudokucam::train {

struct CellLabel {
    page::Kind kind = page::Kind::empty;
    digits::Form form = digits::Form::bare;
    puzzle::Digit digit;
    puzzle::DigitSet notes;
};

struct LabelledPage {
    synth::Scene scene;
    puzzle::PerCell<CellLabel> labels;
    bool isDigital = false; ///< On a screen, or never printed.
};

/// What pages are made of.
struct Materials {
    std::vector<synth::Typeface> typefaces;
    std::vector<synth::Typeface> scripts;
    std::vector<synth::Writer> writers;
};

/// Random digits in print, written on, copied out by hand or on a screen. The same for the same seed.
LabelledPage drawPage(std::uint64_t seed, const Materials& materials);

/// A printed digit in every cell, most of them under a spot of ink or white.
LabelledPage drawSpottedPage(std::uint64_t seed, const Materials& materials);

} // namespace sudokucam::train
