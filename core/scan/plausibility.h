#pragma once

#include "mesh/ruling.h"
#include "page/reading.h"

namespace sudokucam::scan {

/// Whether an unsolved grid is worth reporting, which crosswords, tables and other sizes are not.
bool looksLikePuzzle(const mesh::Ruling& ruling, const page::Reading& reading);

} // namespace sudokucam::scan
