#pragma once

#include "puzzle/board.h"
#include "puzzle/layout.h"

#include <cstdint>
#include <optional>

namespace sudokucam::solve {

enum class Outcome { unique, multiple, unsolvable, gaveUp };

/// The general solver's work limit, in cells and digit sets examined: a few seconds. The fast solver needs no
/// limit.
inline constexpr std::int64_t kExhaustiveWork = 500'000'000;

enum class Effort {
    live,      ///< Gives up soon, so that no grid can stall a frame.
    exhaustive ///< Gives up only at kExhaustiveWork.
};

struct SolveResult {
    Outcome outcome = Outcome::unsolvable;
    puzzle::Board solution;                      ///< When unique or multiple.
    std::optional<puzzle::Board> secondSolution; ///< When multiple.
    std::int64_t nodes = 0;                      ///< Guesses made, over all restarts.
    std::int64_t work = 0;                       ///< See kExhaustiveWork.
};

/// True for the classic and the diagonal 9x9, which the bitboard solver handles.
bool hasFastSolver(const puzzle::Layout& layout);

/// Finds whether the clues have no solution, one or several. Deterministic.
SolveResult solve(const puzzle::Board& clues, const puzzle::Layout& layout,
                  Effort effort = Effort::exhaustive);

/// Whenever a search reaches its node limit, it restarts in a random order with twice the limit.
struct SearchBudget {
    std::int64_t firstNodes = 2000; ///< At 100, hard puzzles take ten times as long.
    std::optional<int> restarts;    ///< Nothing for no limit.
    std::int64_t work = kExhaustiveWork;
};

SolveResult solve(const puzzle::Board& clues, const puzzle::Layout& layout, const SearchBudget& budget);

/// For clues that have several solutions under `layout`: whether the diagonal rule would leave just one.
bool needsDiagonals(const puzzle::Board& clues, const puzzle::Layout& layout,
                    Effort effort = Effort::exhaustive);

/// The cells in which some other solution differs from this one.
puzzle::PerCell<bool> undecidedCells(const puzzle::Board& clues, const puzzle::Board& solution,
                                     const puzzle::Layout& layout);

} // namespace sudokucam::solve
