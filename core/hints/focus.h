#pragma once

#include "hints/step.h"

// What a partial hint may reveal of a step.
namespace sudokucam::hints {

/// Where to look, as indices into Layout::houses: the step's own houses, or else the regions of its first and
/// last cells.
std::vector<int> housesOf(const Step& step, const puzzle::Layout& layout);

/// The digits to think about.
puzzle::DigitSet digitsOf(const Step& step);

/// Whether the step is a single or a reveal, and so can be followed without pencil marks.
bool isSingle(const Step& step);

} // namespace sudokucam::hints
