#pragma once

#include "puzzle/layout.h"
#include "synth/random_source.h"

namespace sudokucam::train {

/// A layout for rendering only: it need not have a solution. It never has the diagonal rule.
puzzle::Layout randomLayout(synth::RandomSource& random);

} // namespace sudokucam::train
