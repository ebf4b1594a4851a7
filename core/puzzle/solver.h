#pragma once

#include "puzzle/board.h"
#include "puzzle/rules.h"

#include <cstdint>

namespace sudokucam::puzzle {

enum class Outcome { unique, multiple, unsolvable, gaveUp };

enum class Effort {
    live,      ///< Gives up after three retries, so that no grid can stall a frame.
    exhaustive ///< Never gives up.
};

struct SolveResult {
    Outcome outcome = Outcome::unsolvable;
    Board solution;         ///< When unique or multiple.
    Board secondSolution;   ///< When multiple.
    std::int64_t nodes = 0; ///< Guesses made, over all retries.
};

/// Tells one solution from several and from none. The same input gives the same result.
SolveResult solve(const Board& clues, Rules rules, Effort effort = Effort::exhaustive);

} // namespace sudokucam::puzzle
