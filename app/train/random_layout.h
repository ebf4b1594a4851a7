#pragma once

#include "puzzle/layout.h"
#include "synth/draws.h"

namespace sudokucam::train {

/// Only to be looked at: it need have no solution. Its rules never name the diagonals.
puzzle::Layout randomLayout(synth::Draws& draws);

} // namespace sudokucam::train
