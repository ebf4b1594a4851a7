#include "hints/reasons.h"

#include <set>

namespace sudokucam::hints {
namespace {

using puzzle::Cell;
using puzzle::Digit;

Cells holdersOf(Digit digit, const CandidateGrid& grid) {
    Cells holders = grid.layout().cells();
    std::erase_if(holders, [&](Cell cell) { return grid.filled()[cell] != digit; });
    return holders;
}

/// For a hidden single: a greedy cover of the house's other open cells by filled cells with the digit. A cell
/// that an earlier step ruled out may have no blocker.
void addBlockersOfPlaces(const CandidateGrid& grid, Step& step) {
    const CellSet others = (grid.cellsOf(step.houses.front()) & grid.openCells()) - CellSet(step.cells);
    const Cells holders = holdersOf(step.placed, grid);
    CellSet left = others;
    const auto reachOf = [&](Cell holder) { return (grid.peersOf(holder) & left).size(); };
    while (std::ranges::any_of(holders, reachOf)) {
        step.blockers.push_back(std::ranges::max(holders, {}, reachOf));
        left = left - grid.peersOf(step.blockers.back());
    }
    std::ranges::sort(step.blockers);
    step.blocked = others.list();
}

/// For a naked single: the nearest peer that holds each other digit.
void addBlockersOfDigits(const CandidateGrid& grid, Step& step) {
    const Cell cell = step.cells.front();
    for (const Digit digit : grid.digits()) {
        Cells peers = holdersOf(digit, grid);
        std::erase_if(peers, [&](Cell other) { return !grid.layout().arePeers(cell, other); });
        if (!peers.empty()) {
            step.blockers.push_back(std::ranges::min(peers, {}, [&](Cell other) {
                return std::abs(other.row() - cell.row()) + std::abs(other.column() - cell.column());
            }));
        }
    }
}

class SumCombinations {
public:
    SumCombinations(const CandidateGrid& grid, const Step& step)
        : grid_(grid), step_(step), cells_(step.cells) {
        cells_.insert(cells_.end(), step.otherCells.begin(), step.otherCells.end());
        extend(step.sum);
    }

    [[nodiscard]] std::vector<std::vector<Digit>> all() const {
        std::vector<std::vector<Digit>> ways;
        for (const std::vector<int>& values : found_) {
            ways.emplace_back(values.begin(), values.end());
        }
        return ways;
    }

private:
    void extend(int rest) {
        const std::size_t index = chosen_.size();
        std::vector<int> sorted = chosen_;
        const auto subtracted = sorted.begin() + std::min(std::ssize(sorted), std::ssize(step_.cells));
        std::sort(sorted.begin(), subtracted);
        std::sort(subtracted, sorted.end());
        if (index == cells_.size()) {
            if (rest == 0) {
                found_.insert(sorted);
            }
            return;
        }
        // Within a cage, the order of the digits so far has no bearing on the rest.
        if (step_.technique == Technique::cageSum && !tried_.insert(sorted).second) {
            return;
        }
        for (const Digit digit : grid_.candidatesIn(cells_[index])) {
            if (!repeats(digit)) {
                chosen_.push_back(digit.value());
                extend(index < step_.cells.size() ? rest - digit.value() : rest + digit.value());
                chosen_.pop_back();
            }
        }
    }

    [[nodiscard]] bool repeats(Digit digit) const {
        for (std::size_t earlier = 0; earlier < chosen_.size(); ++earlier) {
            if (chosen_[earlier] == digit.value() &&
                grid_.layout().arePeers(cells_[earlier], cells_[chosen_.size()])) {
                return true;
            }
        }
        return false;
    }

    const CandidateGrid& grid_;
    const Step& step_;
    Cells cells_;
    std::vector<int> chosen_;
    std::set<std::vector<int>> tried_;
    std::set<std::vector<int>> found_;
};

} // namespace

void addReasons(const CandidateGrid& grid, Step& step) {
    if (step.technique == Technique::hiddenSingle) {
        addBlockersOfPlaces(grid, step);
    } else if (step.technique == Technique::nakedSingle) {
        addBlockersOfDigits(grid, step);
    } else if (step.technique == Technique::cageSum || step.technique == Technique::ruleOf45) {
        step.combinations = SumCombinations(grid, step).all();
    }
}

} // namespace sudokucam::hints
