#pragma once

#include "puzzle/board.h"
#include "puzzle/layout.h"

#include <cstdint>

namespace sudokucam::solve {

struct GeneratedPuzzle {
    puzzle::Board clues;
    puzzle::Board solution;
};

/// A random puzzle with exactly one solution in the layout, the same for a seed on every platform.
/// It has `clueCount` clues, or more where no further clue can be spared. A layout without a solution throws.
GeneratedPuzzle generatePuzzle(std::uint64_t seed, const puzzle::Layout& layout, int clueCount);

} // namespace sudokucam::solve
