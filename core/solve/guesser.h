#pragma once

#include "puzzle/random.h"
#include "solve/bitboard.h"

namespace sudokucam::solve {

/// The bitboard solver's branching heuristic. A constraint is a cell that needs a digit, or a digit that
/// needs a place in a house.
class Guesser {
public:
    /// Recording failures takes time, and their weights are used only after a restart.
    static constexpr bool kUsesWeightsBeforeRestart = false;

    /// `candidates` must be propagated and not full.
    Placement choose(const Bitboard& candidates);

    /// Raises the weights of the constraints that `failed` violates.
    void recordFailure(const Bitboard& failed);

    /// After a restart, choices are randomised and favour the constraints that failed most (dom/wdeg).
    void onRestart() { hasRestarted_ = true; }

private:
    Placement chooseTightestConstraint(const Bitboard& candidates);
    Placement chooseDigit(const Bitboard& candidates, int slot);
    Placement choosePlace(CellSet places, int digitIndex);

    std::array<int, CellSet::kSlotCount> cellFailures_{};
    std::array<std::array<int, kMostHouses>, kSide> houseFailures_{}; ///< By digit index, then house.
    puzzle::Random random_{0};
    bool hasRestarted_ = false;
};

} // namespace sudokucam::solve
