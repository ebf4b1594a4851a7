#pragma once

#include "hints/step.h"

// What a nudge may say of a step, short of the step itself.
namespace sudokucam::hints {

/// Where to look: those of its pattern, or else the regions in which that begins. Indices into the layout's.
std::vector<int> housesOf(const Step& step, const puzzle::Layout& layout);

/// The digits to think about.
puzzle::DigitSet digitsOf(const Step& step);

/// Whether it can be followed without pencil marks.
bool isSingle(const Step& step);

} // namespace sudokucam::hints
