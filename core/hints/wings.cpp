#include "hints/families.h"

// A wing's `cells` are its two pincers, one of which holds the digit that is struck.
namespace sudokucam::hints {
namespace {

using puzzle::Cell;
using puzzle::Digit;
using puzzle::DigitSet;

/// In the step, `otherCells` is the pivot, which has `pivotSize` candidates. With three (an XYZ-wing), the
/// pivot may hold the struck digit itself.
void findPivotedWings(const CandidateGrid& grid, Findings& findings, int pivotSize) {
    for (const Cell pivot : grid.openCells()) {
        const DigitSet held = grid.candidatesIn(pivot);
        const CellSet wings =
            held.size() == pivotSize ? grid.peersOf(pivot) & grid.bivalueCells() : CellSet();
        forEachCombination(wings.list(), 2, [&](const Cells& pincers) {
            const DigitSet left = grid.candidatesIn(pincers[0]);
            const DigitSet right = grid.candidatesIn(pincers[1]);
            const DigitSet shared = left & right;
            if (shared.size() != 1 || held != (pivotSize == 2 ? (left | right) - shared : left | right)) {
                return;
            }
            Step step{.cells = pincers, .otherCells = {pivot}, .digits = left | right, .otherDigits = held};
            for (const Cell pincer : pincers) {
                const Digit own = (grid.candidatesIn(pincer) - shared).front();
                step.links.push_back({{{pivot}, own}, {{pincer}, own}, false});
            }
            const CellSet targets = grid.peersOf(CellSet(pincers));
            findings.addStriking(pivotSize == 2 ? targets : targets & grid.peersOf(pivot), shared,
                                 std::move(step));
        });
    }
}

} // namespace

void findXyWings(const CandidateGrid& grid, Findings& findings) {
    findPivotedWings(grid, findings, 2);
}

void findXyzWings(const CandidateGrid& grid, Findings& findings) {
    findPivotedWings(grid, findings, 3);
}

/// In the step, `otherCells` are a conjugate pair of the pincers' other digit.
void findWWings(const CandidateGrid& grid, Findings& findings) {
    for (const Digit digit : grid.digits()) {
        const CellSet holders = grid.placesOf(digit) & grid.bivalueCells();
        for (const ConjugatePair& pair : grid.conjugatePairsOf(digit)) {
            const CellSet outside = holders - grid.cellsOf(pair.house);
            for (const Cell left : outside& grid.peersOf(pair.first)) {
                for (const Cell right : (outside & grid.peersOf(pair.second)) - grid.peersOf(left)) {
                    if (left >= right || grid.candidatesIn(left) != grid.candidatesIn(right)) {
                        continue;
                    }
                    const Digit other = (grid.candidatesIn(left) - DigitSet(digit)).front();
                    findings.addStriking(grid.peersOf(left) & grid.peersOf(right), DigitSet(other),
                                         {.cells = {left, right},
                                          .otherCells = {pair.first, pair.second},
                                          .digits = grid.candidatesIn(left),
                                          .otherDigits = DigitSet(digit),
                                          .houses = {pair.house},
                                          .links = grid.linksThrough({{{left}, other},
                                                                      {{left}, digit},
                                                                      {{pair.first}, digit},
                                                                      {{pair.second}, digit},
                                                                      {{right}, digit},
                                                                      {{right}, other}})});
                }
            }
        }
    }
}

} // namespace sudokucam::hints
