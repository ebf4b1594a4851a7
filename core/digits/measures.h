#pragma once

#include "digits/planes.h"

#include <array>

// app/train/networks/measures.py makes the same.
namespace sudokucam::digits {

/// The colours and weights in a cell, which the context compares with the other cells': its ground; its ink's
/// colour, hue, depth, mass, stroke, height and slant; and the line and the change of ground to its right and
/// below it. Measured, they tell an app's entries from its clues far better than what the body learns.
using Measures = std::array<float, 18>;

/// Row by row.
std::vector<Measures> measuresOf(const Planes& planes);

} // namespace sudokucam::digits
