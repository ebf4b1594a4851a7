#pragma once

#include "grid/ruling.h"
#include "scan/reading.h"

namespace sudokucam::scan {

/// Whether an unsolved grid is worth reporting, which crosswords, tables and other sizes are not.
bool looksLikePuzzle(const grid::Ruling& ruling, const Reading& reading);

} // namespace sudokucam::scan
