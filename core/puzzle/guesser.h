#pragma once

#include "puzzle/candidates.h"
#include "puzzle/random.h"

namespace sudokucam::puzzle {

/// Chooses what the search tries next. A constraint is a cell that needs a digit, or a digit that needs a
/// place in a unit.
class Guesser {
public:
    /// For candidates that have been propagated and still have an open cell.
    Placement choose(const Candidates& candidates);

    /// Takes note of the constraints that `failed` cannot meet.
    void blame(const Candidates& failed);

    /// From now on chooses at random, favouring the constraints blamed most.
    void startRetrying() { isRetrying_ = true; }

private:
    Placement chooseTightestConstraint(const Candidates& candidates);
    Placement chooseDigit(const Candidates& candidates, int slot);
    Placement choosePlace(CellSet places, int digitIndex);

    std::array<int, CellSet::kSlotCount> cellFailures_{};
    std::array<std::array<int, kMostUnits>, kSide> unitFailures_{}; ///< By digit index, then unit.
    Random random_{0};
    bool isRetrying_ = false;
};

} // namespace sudokucam::puzzle
