#pragma once

#include "hints/cell_set.h"
#include "hints/step.h"
#include "solve/implied_sums.h"

namespace sudokucam::hints {

/// A digit's only two places in a house.
struct ConjugatePair {
    int house = 0;
    puzzle::Cell first;
    puzzle::Cell second;
};

/// The candidates and the layout, indexed for the techniques. It does not hold the solution. Houses are given
/// by their index in the layout.
class CandidateGrid {
public:
    explicit CandidateGrid(puzzle::Layout layout);

    /// A filled cell has no candidates. Only the killer techniques and addReasons use `filled`.
    void setCandidates(const puzzle::Candidates& candidates, const puzzle::Board& filled);

    [[nodiscard]] const puzzle::Layout& layout() const { return layout_; }
    [[nodiscard]] const puzzle::Candidates& candidates() const { return candidates_; }
    [[nodiscard]] const puzzle::Board& filled() const { return filled_; }
    [[nodiscard]] const std::vector<solve::ImpliedSum>& impliedSums() const { return impliedSums_; }
    [[nodiscard]] puzzle::DigitSet candidatesIn(puzzle::Cell cell) const { return candidates_[cell]; }
    [[nodiscard]] puzzle::DigitSet candidatesIn(const CellSet& cells) const;
    [[nodiscard]] const std::vector<puzzle::Digit>& digits() const { return digits_; }

    [[nodiscard]] const CellSet& openCells() const { return open_; }
    /// The bivalue cells.
    [[nodiscard]] const CellSet& bivalueCells() const { return bivalue_; }
    [[nodiscard]] const CellSet& placesOf(puzzle::Digit digit) const { return places_[digit.value()]; }
    [[nodiscard]] CellSet placesOf(puzzle::Digit digit, int house) const {
        return placesOf(digit) & cellsOf(house);
    }
    /// Every pair in both orders, for each house that it is in.
    [[nodiscard]] std::vector<ConjugatePair> conjugatePairsOf(puzzle::Digit digit) const;

    /// The regions come first, as people look there first.
    [[nodiscard]] const std::vector<int>& houses() const { return houseOrder_; }
    [[nodiscard]] const puzzle::House& house(int index) const { return layout_.houses()[index]; }
    [[nodiscard]] bool isLine(int index) const { return house(index).kind <= puzzle::House::Kind::column; }
    [[nodiscard]] const CellSet& cellsOf(int house) const { return houseCells_[house]; }
    [[nodiscard]] std::vector<int> housesHolding(const CellSet& cells) const;

    [[nodiscard]] const CellSet& peersOf(puzzle::Cell cell) const { return peers_[cell]; }
    /// The open cells that see every one of these.
    [[nodiscard]] CellSet peersOf(const CellSet& cells) const;

    /// A chain's links through these nodes: strong, weak, strong and so on.
    [[nodiscard]] std::vector<Link> linksThrough(const std::vector<Node>& nodes) const;

    /// The candidates of `cells` that are among `digits`, in the form of Step::struck.
    [[nodiscard]] puzzle::Candidates candidatesAmong(const CellSet& cells, puzzle::DigitSet digits) const;

private:
    puzzle::Layout layout_;
    std::vector<puzzle::Digit> digits_;
    std::vector<int> houseOrder_;
    std::vector<CellSet> houseCells_;
    puzzle::PerCell<CellSet> peers_;
    puzzle::Candidates candidates_;
    puzzle::Board filled_;
    std::vector<solve::ImpliedSum> impliedSums_;
    CellSet open_;
    CellSet bivalue_;
    std::array<CellSet, puzzle::kMostDigits + 1> places_{};
};

} // namespace sudokucam::hints
