#pragma once

#include "puzzle/rules.h"
#include "solve/cell_set.h"

namespace sudokucam::solve {

/// The rules as sets of cells.
struct Geometry {
    puzzle::Rules rules = puzzle::Rules::classic;
    std::array<CellSet, CellSet::kSlotCount> peers; ///< By slot.
    std::array<CellSet, puzzle::kMostUnits> units;  ///< The first unitCount(rules) apply.
};

/// One digit in one cell.
struct Placement {
    int slot = 0;
    int digitIndex = 0; ///< 0 for the digit 1.
};

/// Where each digit can still go: the state of the solver's search, small enough to copy at every guess.
class Bitboard {
public:
    Bitboard(const puzzle::Board& clues, puzzle::Rules rules);

    /// Applies naked singles, hidden singles and locked candidates until none is left. False on a
    /// contradiction.
    [[nodiscard]] bool propagate();

    void assume(Placement placement);
    void exclude(Placement placement);

    [[nodiscard]] const Geometry& geometry() const { return *geometry_; }

    /// The cells that hold the digit or still may.
    [[nodiscard]] CellSet places(int digitIndex) const { return places_[digitIndex]; }

    /// The cells not yet filled in.
    [[nodiscard]] CellSet open() const { return open_; }

    [[nodiscard]] CellSet cellsWithoutCandidates() const;
    [[nodiscard]] CellSet cellsWithTwoCandidates() const;

    /// Only when no cell is open.
    [[nodiscard]] puzzle::Board toBoard() const;

private:
    enum class Progress { none, some, contradiction };

    bool fillNakedSingles();
    Progress narrowByUnits();

    std::array<CellSet, puzzle::kSide> places_;
    CellSet open_;
    const Geometry* geometry_;
};

} // namespace sudokucam::solve
