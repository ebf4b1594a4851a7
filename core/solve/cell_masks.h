#pragma once

#include "solve/constraints.h"

namespace sudokucam::solve {

struct CellGuess {
    CellNumber cell = 0;
    DigitMask digit = 0;
};

/// Each cell's candidates in any layout: the state of the general solver's search, copied at every guess.
class CellMasks {
public:
    /// `work` counts the cells and digit sets examined by this object and all its copies.
    CellMasks(const puzzle::Board& clues, const Constraints& constraints, std::int64_t& work);

    /// Applies each constraint whose cells have changed, until a fixed point. False on a contradiction.
    [[nodiscard]] bool propagate();

    void assume(CellGuess guess) { keep(guess.cell, guess.digit); }
    void exclude(CellGuess guess) { keep(guess.cell, ~guess.digit); }

    [[nodiscard]] DigitMask operator[](int cell) const { return masks_[cell]; }
    [[nodiscard]] bool isFull() const;
    /// Requires isFull().
    [[nodiscard]] puzzle::Board toBoard() const;

    /// The index of the constraint that made propagate fail.
    [[nodiscard]] int failedConstraint() const { return failedConstraint_; }

private:
    /// Restricts the cell to `digits`. False if it is left without a candidate.
    bool keep(CellNumber cell, unsigned digits);

    bool narrow(const Constraint& constraint);
    bool narrowHouse(const Constraint& house);
    bool narrowCage(const Constraint& cage);
    bool narrowSum(const Constraint& sum);
    bool lockInCage(const Constraint& cage, unsigned digit);

    const Constraints* constraints_;
    std::int64_t* work_;
    std::array<DigitMask, kMostCells> masks_{}; ///< By cell number; 0 where the layout has no cell.
    ConstraintSet pending_;
    int failedConstraint_ = 0;
};

/// Whether there are two digits or more.
constexpr bool hasSeveral(unsigned digits) {
    return (digits & (digits - 1)) != 0;
}

} // namespace sudokucam::solve
