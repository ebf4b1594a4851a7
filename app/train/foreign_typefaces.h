#pragma once

#include "synth/typeface.h"

namespace sudokucam::train {

/// Typefaces that show other numerals, letters or shapes in place of 1 to 9, so that the network learns to
/// tell those from digits.
std::vector<synth::Typeface> foreignTypefaces();

} // namespace sudokucam::train
