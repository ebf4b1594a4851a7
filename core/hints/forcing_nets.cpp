#include "hints/families.h"

// A forcing net assumes a candidate, and follows singles and locked candidates to a contradiction. In its
// step, `cells` is the assumed cell, and `otherCells` the cell left without a candidate, if any.
namespace sudokucam::hints {
namespace {

using puzzle::Cell;
using puzzle::Digit;
using puzzle::DigitSet;

/// Tests one assumption at a time. Facts are applied breadth first, which keeps proofs short.
class Net {
public:
    explicit Net(const CandidateGrid& grid) : grid_(grid), causes_(grid.layout().side()) {
        for (int house = 0; house < std::ssize(grid.houses()); ++house) {
            Counts& counts = initialCounts_.emplace_back();
            for (const Digit digit : grid.digits()) {
                counts[digit.value()] = grid.placesOf(digit, house).size();
            }
        }
    }

    /// Whether assuming the digit in the cell leads to a contradiction.
    bool refutes(Cell cell, Digit digit) {
        left_ = grid_.candidates();
        counts_ = initialCounts_;
        for (const Digit other : grid_.digits()) {
            places_[other.value()] = grid_.placesOf(other);
        }
        filled_ = {};
        narrowed_.clear();
        contradiction_.reset();
        facts_ = {{CellSet(cell), digit}};
        for (int next = 0; !contradiction_ && (next < std::ssize(facts_) || findLocked()); ++next) {
            apply(next);
        }
        return contradiction_.has_value();
    }

    /// The facts that the proof needs, from the assumption to the contradiction.
    [[nodiscard]] std::vector<int> neededFacts() const {
        std::vector<bool> isNeeded(facts_.size());
        isNeeded[0] = isNeeded[contradiction_.value()] = true;
        std::vector<int> needed;
        for (int index = contradiction_.value(); index >= 0; --index) {
            if (isNeeded[index]) {
                needed.insert(needed.begin(), index);
                for (const int cause : causesOf(index)) {
                    isNeeded[cause] = true;
                }
            }
        }
        return needed;
    }

    [[nodiscard]] Step stepOf(const std::vector<int>& needed, Rating rating) const {
        const Fact& assumed = facts_.front();
        Step step{.rating = rating,
                  .cells = assumed.cells.list(),
                  .otherCells = facts_[needed.back()].cells.list(),
                  .digits = DigitSet(assumed.digit),
                  .struck = grid_.candidatesAmong(assumed.cells, DigitSet(assumed.digit))};
        step.otherDigits = grid_.candidatesIn(facts_[needed.back()].cells);
        for (const int index : needed) {
            const Fact& fact = facts_[index];
            Inference inference{{index == needed.back() ? Cells() : fact.cells.list(), fact.digit},
                                fact.house};
            for (const int cause : causesOf(index)) {
                inference.causes.push_back(
                    static_cast<int>(std::ranges::find(needed, cause) - needed.begin()));
            }
            step.inferences.push_back(std::move(inference));
        }
        if (const std::optional<int> house = step.inferences.back().house) {
            step.covers = {*house};
        }
        return step;
    }

private:
    using Counts = std::array<int, puzzle::kMostDigits + 1>;

    /// States that one of the cells holds the digit. A contradiction is a cell without a digit, or a house
    /// and a digit without cells.
    struct Fact {
        CellSet cells;
        Digit digit;
        std::optional<int> house{};
    };

    [[nodiscard]] std::vector<int> causesOf(int index) const {
        const Fact& fact = facts_[index];
        std::vector<int> causes;
        if (fact.house) {
            for (const Cell cell : grid_.placesOf(fact.digit, *fact.house) - fact.cells) {
                causes.push_back(causes_[cell][fact.digit.value()]);
            }
        } else if (index > 0) {
            for (const Digit digit : grid_.candidatesIn(fact.cells)) {
                if (digit != fact.digit) {
                    causes.push_back(causes_[fact.cells.front()][digit.value()]);
                }
            }
        }
        std::ranges::sort(causes);
        causes.erase(std::unique(causes.begin(), causes.end()), causes.end());
        return causes;
    }

    void apply(int index) {
        const Fact fact = facts_[index];
        if (fact.cells.size() == 1) {
            const Cell cell = fact.cells.front();
            if (filled_.has(cell)) {
                return;
            }
            filled_.add(cell);
            for (const Digit other : left_[cell] - DigitSet(fact.digit)) {
                strike(cell, other, index);
            }
        }
        for (const Cell peer : grid_.peersOf(fact.cells) & places_[fact.digit.value()]) {
            strike(peer, fact.digit, index);
        }
    }

    void strike(Cell cell, Digit digit, int cause) {
        left_[cell] = left_[cell] - DigitSet(digit);
        CellSet& places = places_[digit.value()];
        places = places - CellSet(cell);
        causes_[cell][digit.value()] = cause;
        if (left_[cell].isEmpty()) {
            contradict({CellSet(cell), {}});
        } else if (left_[cell].size() == 1 && !filled_.has(cell)) {
            facts_.push_back({CellSet(cell), left_[cell].front()});
        }
        for (const int house : grid_.layout().housesOf(cell)) {
            const int count = --counts_[house][digit.value()];
            if (count == 0) {
                contradict({{}, digit, house});
            } else if (count > 1) {
                narrowed_.emplace_back(house, digit);
            } else if (const CellSet last = places & grid_.cellsOf(house); !last.meets(filled_)) {
                facts_.push_back({last, digit, house});
            }
        }
    }

    void contradict(const Fact& fact) {
        if (!contradiction_) {
            contradiction_ = static_cast<int>(facts_.size());
            facts_.push_back(fact);
        }
    }

    /// Adds one fact from locked candidates. Called only when no single is left, as singles are easier to
    /// follow.
    bool findLocked() {
        while (!narrowed_.empty()) {
            const auto [house, digit] = narrowed_.back();
            narrowed_.pop_back();
            const CellSet places = places_[digit.value()] & grid_.cellsOf(house);
            if (counts_[house][digit.value()] > 1 && grid_.peersOf(places).meets(places_[digit.value()])) {
                facts_.push_back({places, digit, house});
                return true;
            }
        }
        return false;
    }

    const CandidateGrid& grid_;
    std::vector<Counts> initialCounts_; ///< By house and digit: the number of places before any assumption.
    std::vector<Counts> counts_;
    puzzle::Candidates left_;
    std::array<CellSet, puzzle::kMostDigits + 1> places_{};
    CellSet filled_;
    puzzle::PerCell<Counts> causes_; ///< The fact that struck each candidate, if one has.
    std::vector<std::pair<int, Digit>> narrowed_;
    std::vector<Fact> facts_;
    std::optional<int> contradiction_;
};

} // namespace

void findForcingNets(const CandidateGrid& grid, Findings& findings) {
    struct Proof {
        Cell cell;
        Digit digit;
        int length = 0;
    };
    Net net(grid);
    std::vector<Proof> proofs;
    for (const Cell cell : grid.openCells()) {
        for (const Digit digit : grid.candidatesIn(cell)) {
            if (net.refutes(cell, digit)) {
                proofs.push_back({cell, digit, static_cast<int>(net.neededFacts().size())});
            }
        }
    }
    std::stable_sort(proofs.begin(), proofs.end(),
                     [](const Proof& a, const Proof& b) { return a.length < b.length; });
    for (const Proof& proof : proofs) {
        // Each fact stands for two nodes of a chain: one struck and one placed.
        const Rating rating = findings.baseRatingPlus(tenthsForLength(2 * proof.length));
        if (findings.wants(rating) && net.refutes(proof.cell, proof.digit)) {
            findings.add(net.stepOf(net.neededFacts(), rating));
        }
    }
}

} // namespace sudokucam::hints
