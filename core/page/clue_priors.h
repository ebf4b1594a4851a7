#pragma once

#include "page/reading.h"

namespace sudokucam::page {

/// Moves the odds of clue against entry by what the network cannot see: where the other clues stand, and how
/// it has scored them.
Reading withCluePriors(const Reading& seen);

} // namespace sudokucam::page
