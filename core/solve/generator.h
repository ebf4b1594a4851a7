#pragma once

#include "puzzle/board.h"
#include "puzzle/rules.h"

#include <cstdint>

namespace sudokucam::solve {

struct GeneratedPuzzle {
    puzzle::Board clues;
    puzzle::Board solution;
};

/// A random puzzle with exactly one solution under `rules`, the same for a seed on every platform.
/// It has `clueCount` clues, or more where no further clue can be spared.
GeneratedPuzzle generatePuzzle(std::uint64_t seed, puzzle::Rules rules, int clueCount);

} // namespace sudokucam::solve
