#pragma once

#include "page/walls.h"

namespace sudokucam::page {

/// Whether a 9x9 fails to show square boxes, and its lines or tints might be those of a jigsaw that is too
/// poorly seen to be read. A jigsaw's clues have one solution in square boxes about once in a hundred.
bool mayBeAJigsaw(const EdgeMeasures& lineWeights, const EdgeMeasures& tintSteps);

} // namespace sudokucam::page
