#pragma once

#include "digits/planes.h"

#include <array>

// Must match the trainer's app/train/networks/cell_features.py.
namespace sudokucam::digits {

/// What the transformer compares between cells: the background colour; the ink's colour, hue, contrast, area,
/// stroke width, height and slant; and the line and the change of background to the right and below. These
/// computed features tell an app's entries from its clues far better than those that the CNN learns.
using CellFeatures = std::array<float, 18>;

/// Row by row.
std::vector<CellFeatures> featuresOf(const Planes& planes);

} // namespace sudokucam::digits
