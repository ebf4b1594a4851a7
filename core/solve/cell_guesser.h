#pragma once

#include "puzzle/random.h"
#include "solve/cell_masks.h"

namespace sudokucam::solve {

/// The general solver's branching heuristic, a variant of dom/wdeg: it picks the cell with the highest ratio
/// of failure weight to squared candidate count.
class CellGuesser {
public:
    /// Failure weights apply before the first restart too.
    static constexpr bool kUsesWeightsBeforeRestart = true;

    explicit CellGuesser(const Constraints& constraints);

    /// `masks` must be propagated and not full.
    CellGuess choose(const CellMasks& masks);
    void recordFailure(const CellMasks& failed);
    /// After a restart, the digit to try is chosen at random.
    void onRestart() { hasRestarted_ = true; }

private:
    const Constraints& constraints_;
    /// By cell number: an initial weight for each of its constraints, plus 1 for each failure of one.
    std::vector<float> weights_;
    puzzle::Random random_{0};
    bool hasRestarted_ = false;
};

} // namespace sudokucam::solve
