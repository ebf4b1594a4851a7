#pragma once

#include "solve/cell_set.h"

namespace sudokucam::solve {

/// The rules as sets of cells.
struct Geometry {
    int houseCount = 0;
    std::array<CellSet, CellSet::kSlotCount> peers; ///< By slot.
    std::array<CellSet, kMostHouses> houses;        ///< Only the first houseCount are used.
};

/// One digit in one cell.
struct Placement {
    int slot = 0;
    int digitIndex = 0; ///< 0 for the digit 1.
};

/// Where each digit can still go: the state of the solver's search, small enough to copy at every guess.
class Bitboard {
public:
    /// The layout must be the classic or the diagonal 9x9.
    Bitboard(const puzzle::Board& clues, const puzzle::Layout& layout);

    /// Applies naked singles, hidden singles and locked candidates until they fill no more cells. False on a
    /// contradiction.
    [[nodiscard]] bool propagate();

    void assume(Placement placement);
    void exclude(Placement placement);

    [[nodiscard]] const Geometry& geometry() const { return *geometry_; }

    /// The cells that hold the digit or still may.
    [[nodiscard]] CellSet places(int digitIndex) const { return places_[digitIndex]; }

    /// The cells that propagate left unfilled.
    [[nodiscard]] CellSet open() const { return open_; }

    [[nodiscard]] bool isFull() const { return open_.isEmpty(); }
    [[nodiscard]] CellSet cellsWithoutCandidates() const;
    [[nodiscard]] CellSet cellsWithTwoCandidates() const;

    /// Requires isFull().
    [[nodiscard]] puzzle::Board toBoard() const;

private:
    /// By digit index. The last set is empty padding that completes a Pack.
    alignas(2 * sizeof(CellSet)) std::array<CellSet, kSide + 1> places_;
    CellSet open_;
    const Geometry* geometry_;
};

} // namespace sudokucam::solve
