#pragma once

#include "synth/page.h"
#include "synth/random_source.h"

namespace sudokucam::synth {

/// How variants that the scanner does not know show their rules.
enum class Signs {
    shadedCells,
    dots,
    bars,
    inequalities,
    slantingLines,
    figures,
    numbersOutside,
    arrows,
    thermometers,
    letters
};
inline constexpr int kSignsCount = 10;

/// Returns the cells that have a sign, or touch one.
puzzle::PerCell<bool> drawSigns(PageStyle& style, Signs signs, RandomSource& random);

} // namespace sudokucam::synth
