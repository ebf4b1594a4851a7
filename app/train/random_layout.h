#pragma once

#include "puzzle/layout.h"
#include "synth/draws.h"

namespace sudokucam::train {

/// A layout for rendering only: it need not have a solution. It never has the diagonal rule.
puzzle::Layout randomLayout(synth::Draws& draws);

} // namespace sudokucam::train
