#pragma once

#include "puzzle/board.h"
#include "puzzle/layout.h"

#include <cstdint>

namespace sudokucam::solve {

struct GeneratedPuzzle {
    puzzle::Board clues;
    puzzle::Board solution;
};

/// A random puzzle with exactly one solution. A seed gives the same puzzle on every platform. It has
/// `clueCount` clues, or more if no further clue can be removed. Throws if the layout has no known solution.
GeneratedPuzzle generatePuzzle(std::uint64_t seed, const puzzle::Layout& layout, int clueCount);

} // namespace sudokucam::solve
