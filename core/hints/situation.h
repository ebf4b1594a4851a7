#pragma once

#include "hints/cell_set.h"
#include "hints/step.h"
#include "solve/leftovers.h"

namespace sudokucam::hints {

/// A digit's only two places in a house.
struct ConjugatePair {
    int house = 0;
    puzzle::Cell first;
    puzzle::Cell second;
};

/// The candidates and the layout, indexed for the techniques. It does not hold the solution. Houses are given
/// by their index in the layout.
class Situation {
public:
    explicit Situation(puzzle::Layout layout);

    /// A filled cell has no candidates. Only the killer techniques and addReasons use `filled`.
    void setCandidates(const puzzle::Candidates& candidates, const puzzle::Board& filled);

    [[nodiscard]] const puzzle::Layout& layout() const { return layout_; }
    [[nodiscard]] const puzzle::Candidates& candidates() const { return candidates_; }
    [[nodiscard]] const puzzle::Board& filled() const { return filled_; }
    [[nodiscard]] const std::vector<solve::Leftover>& leftovers() const { return leftovers_; }
    [[nodiscard]] puzzle::DigitSet in(puzzle::Cell cell) const { return candidates_[cell]; }
    [[nodiscard]] puzzle::DigitSet in(const CellSet& cells) const;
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
    [[nodiscard]] puzzle::Candidates held(const CellSet& cells, puzzle::DigitSet digits) const;

private:
    puzzle::Layout layout_;
    std::vector<puzzle::Digit> digits_;
    std::vector<int> houseOrder_;
    std::vector<CellSet> houseCells_;
    puzzle::PerCell<CellSet> peers_;
    puzzle::Candidates candidates_;
    puzzle::Board filled_;
    std::vector<solve::Leftover> leftovers_;
    CellSet open_;
    CellSet bivalue_;
    std::array<CellSet, puzzle::kMostDigits + 1> places_{};
};

/// Collects the steps of one technique.
class Findings {
public:
    enum class Wanted { easiest, all };

    Findings(const Situation& situation, Technique technique, Rating baseRating, Wanted wanted)
        : situation_(situation), technique_(technique), baseRating_(baseRating), wanted_(wanted) {}

    /// Sets the step's technique, and its rating if it has none. The step is dropped if it changes nothing,
    /// or if another with no higher rating has the same effect.
    void add(Step step);
    /// Adds a step that strikes `digits` from `cells`, if any of them is a candidate there.
    void addStriking(const CellSet& cells, puzzle::DigitSet digits, Step step);

    /// Whether a step with this rating could be kept, and so is worth looking for.
    [[nodiscard]] bool wants(Rating rating) const {
        return wanted_ == Wanted::all || steps_.empty() || rating < steps_.front().rating;
    }
    /// The technique's base rating plus `tenths`.
    [[nodiscard]] Rating baseRatingPlus(int tenths) const {
        return Rating{static_cast<int>(baseRating_) + tenths};
    }

    /// Easiest first.
    [[nodiscard]] std::vector<Step> take();

private:
    const Situation& situation_;
    Technique technique_;
    Rating baseRating_;
    Wanted wanted_;
    std::vector<Step> steps_;
};

/// The tenths that Sudoku Explainer adds to the rating of a chain of this length.
int tenthsForLength(int nodes);

/// Calls `visit` with each combination of `size` items. There must be at most 31 items.
template <typename Item, typename Visit>
void forEachCombination(const std::vector<Item>& items, int size, Visit visit) {
    std::vector<Item> chosen;
    for (unsigned choice = (1U << size) - 1; choice < 1U << items.size();) {
        chosen.clear();
        for (unsigned rest = choice; rest != 0; rest &= rest - 1) {
            chosen.push_back(items[std::countr_zero(rest)]);
        }
        visit(chosen);
        // Gosper's hack: the next larger number with as many bits set.
        const unsigned carried = choice + (choice & -choice);
        choice = carried | (carried ^ choice) >> (std::countr_zero(choice) + 2);
    }
}

} // namespace sudokucam::hints
