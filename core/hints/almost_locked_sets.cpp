#include "hints/families.h"

namespace sudokucam::hints {
namespace {

using puzzle::Digit;
using puzzle::DigitSet;

/// N cells of one house with N + 1 candidates. If any digit is eliminated, they must hold all the others.
struct AlmostLockedSet {
    int house = 0;
    CellSet cells;
    DigitSet digits;
    /// By digit value: the digit's places outside the set that see all its places inside.
    std::vector<CellSet> commonPeers;
};

/// Smallest first.
std::vector<AlmostLockedSet> almostLockedSets(const CandidateGrid& grid) {
    const int largest = grid.digits().size() > puzzle::kClassicSide ? 4 : 7; // cells
    std::vector<AlmostLockedSet> sets;
    for (int size = 1; size <= largest; ++size) {
        for (const int house : grid.houses()) {
            forEachCombination(
                (grid.cellsOf(house) & grid.openCells()).list(), size, [&](const Cells& chosen) {
                    const CellSet cells(chosen);
                    const DigitSet digits = grid.candidatesIn(cells);
                    if (digits.size() != size + 1 || grid.housesHolding(cells).front() != house) {
                        return;
                    }
                    sets.push_back({house, cells, digits, std::vector<CellSet>(grid.digits().size() + 1)});
                    for (const Digit digit : digits) {
                        sets.back().commonPeers[digit.value()] =
                            grid.placesOf(digit) & grid.peersOf(cells & grid.placesOf(digit));
                    }
                });
        }
    }
    return sets;
}

/// The rating increment, in tenths. A single cell with a set of up to five is a wing (WXYZ and larger), which
/// Sudoku Explainer rates lower.
int tenthsForSizes(int smaller, int larger) {
    constexpr std::array kWings{0, 0, 0, 0, 8, 11};
    return smaller == 1 && larger < std::ssize(kWings) ? kWings[larger] : 16 + smaller + larger;
}

/// In the step, `cells` and `otherCells` are the two sets. Each link is a restricted common candidate: a
/// digit that only one of the sets can hold.
void tryPair(const CandidateGrid& grid, Findings& findings, const AlmostLockedSet& a,
             const AlmostLockedSet& b, Rating rating) {
    DigitSet linking;
    for (const Digit digit : a.digits& b.digits) {
        if ((b.cells & grid.placesOf(digit)).isWithin(a.commonPeers[digit.value()])) {
            linking = linking | DigitSet(digit);
        }
    }
    if (linking.isEmpty() || linking.size() > 2) {
        return;
    }
    // In a doubly linked pair, each set loses one of the two linking digits and becomes a locked set.
    const bool isLoop = linking.size() == 2;
    Step step{.form = isLoop ? Form::loop : Form::usual,
              .rating = rating,
              .struck = puzzle::Candidates(grid.layout().side())};
    for (const Digit digit : isLoop ? a.digits | b.digits : (a.digits & b.digits) - linking) {
        const CellSet& ofA = a.commonPeers[digit.value()];
        const CellSet& ofB = b.commonPeers[digit.value()];
        for (const puzzle::Cell cell :
             (isLoop && !linking.has(digit) ? ofA | ofB : ofA & ofB) - a.cells - b.cells) {
            step.struck[cell] = step.struck[cell] | DigitSet(digit);
        }
    }
    if (step.struck.isBlank()) {
        return;
    }
    for (const Digit digit : linking) {
        const CellSet& places = grid.placesOf(digit);
        step.links.push_back({{(a.cells & places).list(), digit}, {(b.cells & places).list(), digit}, false});
    }
    step.cells = a.cells.list();
    step.otherCells = b.cells.list();
    step.digits = a.digits;
    step.otherDigits = b.digits;
    step.houses = {a.house};
    findings.add(std::move(step));
}

} // namespace

void findAlsXz(const CandidateGrid& grid, Findings& findings) {
    const std::vector<AlmostLockedSet> sets = almostLockedSets(grid);
    for (auto larger = sets.begin(); larger != sets.end(); ++larger) {
        const int size = larger->digits.size() - 1;
        for (auto smaller = sets.begin(); size > 1 && smaller != larger; ++smaller) {
            const Rating rating = findings.baseRatingPlus(tenthsForSizes(smaller->digits.size() - 1, size));
            if (findings.wants(rating) && (larger->digits & smaller->digits).size() > 1 &&
                !larger->cells.meets(smaller->cells)) {
                tryPair(grid, findings, *larger, *smaller, rating);
            }
        }
    }
}

} // namespace sudokucam::hints
