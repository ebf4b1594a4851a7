#include "solve/cell_guesser.h"

namespace sudokucam::solve {
namespace {

/// A 16-bit popcount, since baseline x86-64 has no instruction for it.
int countCandidates(unsigned digits) {
    digits -= (digits >> 1) & 0x5555U;
    digits = (digits & 0x3333U) + ((digits >> 2) & 0x3333U);
    digits = (digits + (digits >> 4)) & 0x0F0FU;
    return static_cast<int>((digits + (digits >> 8)) & 0x1FU);
}

} // namespace

CellGuesser::CellGuesser(const Constraints& constraints)
    : constraints_(constraints), weights_(constraints.ofCell.size()) {
    for (const Constraint& constraint : constraints.all) {
        for (const CellNumber cell : constraint.cells()) {
            // A smaller cage or sum constrains each of its cells more tightly.
            weights_[cell] += constraint.kind == Constraint::Kind::house
                                  ? 1
                                  : static_cast<float>(constraints.layout.digitCount()) /
                                        static_cast<float>(constraint.size * constraint.size);
        }
    }
}

CellGuess CellGuesser::choose(const CellMasks& masks) {
    int best = 0;
    float bestPriority = -1;
    for (int cell = 0; cell < std::ssize(weights_); ++cell) {
        if (hasSeveral(masks[cell])) {
            const auto count = static_cast<float>(countCandidates(masks[cell]));
            if (const float priority = weights_[cell] / (count * count); priority > bestPriority) {
                best = cell;
                bestPriority = priority;
            }
        }
    }
    unsigned digits = masks[best];
    for (int skipped = hasRestarted_ ? random_.below(countCandidates(digits)) : 0; skipped > 0; --skipped) {
        digits &= digits - 1;
    }
    return {static_cast<CellNumber>(best), static_cast<DigitMask>(digits & -digits)};
}

void CellGuesser::recordFailure(const CellMasks& failed) {
    for (const CellNumber cell : constraints_.all[failed.failedConstraint()].cells()) {
        weights_[cell] += 1;
    }
}

} // namespace sudokucam::solve
