#include "hints/families.h"

#include <map>

// In these steps, `cells` and `otherCells` are the sum's added and subtracted empty cells, and `digits` are
// the digits that can make the sum.

namespace sudokucam::hints {
namespace {

using puzzle::Cell;
using puzzle::Digit;
using puzzle::DigitSet;

constexpr int kMostLeftOpen = 4; // cells; nobody tries more by hand

/// Finds the candidates that occur in some way of making a step's sum.
class SumSearch {
public:
    SumSearch(const CandidateGrid& grid, const Step& step, bool areAllPeers)
        : grid_(grid), cells_(step.cells), added_(step.cells.size()), areAllPeers_(areAllPeers),
          possible_(grid.layout().side()) {
        cells_.insert(cells_.end(), step.otherCells.begin(), step.otherCells.end());
        extend(step.sum, 0);
    }

    [[nodiscard]] DigitSet possibleIn(Cell cell) const { return possible_[cell]; }
    [[nodiscard]] const Cells& cells() const { return cells_; }

private:
    /// Whether the remaining cells can add up to `rest`. `used` has a bit for each digit chosen. Within a
    /// cage the answer depends on `used` alone, so it is memoised.
    bool extend(int rest, unsigned used) {
        const std::size_t index = chosen_.size();
        if (index == cells_.size()) {
            return rest == 0;
        }
        if (const auto known = known_.find(used); areAllPeers_ && known != known_.end()) {
            return known->second;
        }
        const Cell cell = cells_[index];
        DigitSet open = grid_.candidatesIn(cell);
        for (std::size_t earlier = 0; earlier < index; ++earlier) {
            open = grid_.layout().arePeers(cell, cells_[earlier]) ? open - DigitSet(chosen_[earlier]) : open;
        }
        bool works = false;
        for (const Digit digit : open) {
            chosen_.push_back(digit);
            if (extend(index < added_ ? rest - digit.value() : rest + digit.value(),
                       used | 1U << digit.value())) {
                possible_[cell] = possible_[cell] | DigitSet(digit);
                works = true;
            }
            chosen_.pop_back();
        }
        known_[used] = works;
        return works;
    }

    const CandidateGrid& grid_;
    Cells cells_;
    std::size_t added_;
    bool areAllPeers_;
    std::vector<Digit> chosen_;
    std::map<unsigned, bool> known_;
    puzzle::Candidates possible_;
};

/// Takes the filled cells out of the sum.
Step openPartOf(const CandidateGrid& grid, const solve::ImpliedSum& whole) {
    Step step{.houses = whole.houses, .sum = whole.total};
    for (const bool isAdded : {true, false}) {
        for (const Cell cell : isAdded ? whole.added : whole.subtracted) {
            const Digit digit = grid.filled()[cell];
            step.sum += isAdded ? -digit.value() : digit.value();
            if (digit.isBlank()) {
                (isAdded ? step.cells : step.otherCells).push_back(cell);
            }
        }
    }
    if (step.cells.empty()) {
        std::swap(step.cells, step.otherCells);
        step.sum = -step.sum;
    }
    return step;
}

void addSum(const CandidateGrid& grid, Findings& findings, Step step, bool isCage) {
    step.rating = findings.baseRatingPlus(static_cast<int>(step.cells.size() + step.otherCells.size()) - 1);
    if (step.cells.empty() || !findings.wants(step.rating)) {
        return;
    }
    const SumSearch search(grid, step, isCage);
    step.struck = puzzle::Candidates(grid.layout().side());
    for (const Cell cell : search.cells()) {
        step.digits = step.digits | search.possibleIn(cell);
        step.struck[cell] = grid.candidatesIn(cell) - search.possibleIn(cell);
    }
    step.otherDigits = step.otherCells.empty() ? DigitSet() : step.digits;
    if (!step.digits.isEmpty()) {
        findings.add(std::move(step));
    }
}

} // namespace

void findCageSums(const CandidateGrid& grid, Findings& findings) {
    for (const puzzle::Cage& cage : grid.layout().cages()) {
        addSum(grid, findings, openPartOf(grid, {cage.cells, {}, cage.sum}), true);
    }
}

void findRulesOf45(const CandidateGrid& grid, Findings& findings) {
    for (const solve::ImpliedSum& impliedSum : grid.impliedSums()) {
        if (Step step = openPartOf(grid, impliedSum);
            step.cells.size() + step.otherCells.size() <= kMostLeftOpen) {
            addSum(grid, findings, std::move(step), false);
        }
    }
}

} // namespace sudokucam::hints
