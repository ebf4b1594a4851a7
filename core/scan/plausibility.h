#pragma once

#include "mesh/ruling.h"
#include "page/reading.h"
#include "verdict/verdict.h"

namespace sudokucam::scan {

/// Whether an unsolved grid is worth reporting. Crosswords, tables and grids of unsupported sizes are not.
bool looksLikePuzzle(const mesh::Ruling& ruling, const page::Reading& reading,
                     const verdict::Verdict& verdict);

} // namespace sudokucam::scan
