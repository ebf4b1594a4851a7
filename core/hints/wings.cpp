#include "hints/families.h"

// A wing's `cells` are its two pincers, one of which holds the digit that is struck.
namespace sudokucam::hints {
namespace {

using puzzle::Cell;
using puzzle::Digit;
using puzzle::DigitSet;

/// In the step, `otherCells` is the pivot, which has `pivotSize` candidates. With three (an XYZ-wing), the
/// pivot may hold the struck digit itself.
void findPivotedWings(const Situation& situation, Findings& findings, int pivotSize) {
    for (const Cell pivot : situation.openCells()) {
        const DigitSet held = situation.in(pivot);
        const CellSet wings =
            held.size() == pivotSize ? situation.peersOf(pivot) & situation.bivalueCells() : CellSet();
        forEachCombination(wings.list(), 2, [&](const Cells& pincers) {
            const DigitSet left = situation.in(pincers[0]);
            const DigitSet right = situation.in(pincers[1]);
            const DigitSet shared = left & right;
            if (shared.size() != 1 || held != (pivotSize == 2 ? (left | right) - shared : left | right)) {
                return;
            }
            Step step{.cells = pincers, .otherCells = {pivot}, .digits = left | right, .otherDigits = held};
            for (const Cell pincer : pincers) {
                const Digit own = (situation.in(pincer)-shared).front();
                step.links.push_back({{{pivot}, own}, {{pincer}, own}, false});
            }
            const CellSet targets = situation.peersOf(CellSet(pincers));
            findings.addStriking(pivotSize == 2 ? targets : targets & situation.peersOf(pivot), shared,
                                 std::move(step));
        });
    }
}

} // namespace

void findXyWings(const Situation& situation, Findings& findings) {
    findPivotedWings(situation, findings, 2);
}

void findXyzWings(const Situation& situation, Findings& findings) {
    findPivotedWings(situation, findings, 3);
}

/// In the step, `otherCells` are a conjugate pair of the pincers' other digit.
void findWWings(const Situation& situation, Findings& findings) {
    for (const Digit digit : situation.digits()) {
        const CellSet holders = situation.placesOf(digit) & situation.bivalueCells();
        for (const ConjugatePair& pair : situation.conjugatePairsOf(digit)) {
            const CellSet outside = holders - situation.cellsOf(pair.house);
            for (const Cell left : outside& situation.peersOf(pair.first)) {
                for (const Cell right :
                     (outside & situation.peersOf(pair.second)) - situation.peersOf(left)) {
                    if (left >= right || situation.in(left) != situation.in(right)) {
                        continue;
                    }
                    const Digit other = (situation.in(left)-DigitSet(digit)).front();
                    findings.addStriking(situation.peersOf(left) & situation.peersOf(right), DigitSet(other),
                                         {.cells = {left, right},
                                          .otherCells = {pair.first, pair.second},
                                          .digits = situation.in(left),
                                          .otherDigits = DigitSet(digit),
                                          .houses = {pair.house},
                                          .links = situation.linksThrough({{{left}, other},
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
