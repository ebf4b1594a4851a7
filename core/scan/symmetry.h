#pragma once

#include "scan/sorting.h"

namespace sudokucam::scan {

/// Most setters place their clues alike under a half turn. Where the sure marks show that, each mark's
/// opposite is further evidence of whether it is print. There is a sorting for each mark.
void weighSymmetry(const Sheet& sheet, const Marks& marks, std::span<Sorting> sortings);

} // namespace sudokucam::scan
