#pragma once

#include "page/reading.h"

namespace sudokucam::page {

/// Adjusts each cell's log-odds of clue against entry by priors that the network lacks: the symmetry of the
/// clues' positions, and how it scored the other clues.
Reading withCluePriors(const Reading& seen);

} // namespace sudokucam::page
