#pragma once

#include "puzzle/random.h"
#include "solve/bitboard.h"

namespace sudokucam::solve {

/// Chooses what the search tries next. A constraint is a cell that needs a digit, or a digit that needs a
/// place in a house.
class Guesser {
public:
    /// Blame takes time, and only a retry uses it.
    static constexpr bool kLearnsAtOnce = false;

    /// For candidates that have been propagated and still have an open cell.
    Placement choose(const Bitboard& candidates);

    /// Takes note of the constraints that `failed` cannot meet.
    void blame(const Bitboard& failed);

    /// From now on chooses at random, favouring the constraints blamed most.
    void startRetrying() { isRetrying_ = true; }

private:
    Placement chooseTightestConstraint(const Bitboard& candidates);
    Placement chooseDigit(const Bitboard& candidates, int slot);
    Placement choosePlace(CellSet places, int digitIndex);

    std::array<int, CellSet::kSlotCount> cellFailures_{};
    std::array<std::array<int, kMostHouses>, kSide> houseFailures_{}; ///< By digit index, then house.
    puzzle::Random random_{0};
    bool isRetrying_ = false;
};

} // namespace sudokucam::solve
