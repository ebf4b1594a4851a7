#pragma once

#include "puzzle/random.h"
#include "solve/cell_masks.h"

namespace sudokucam::solve {

/// Chooses what the general solver tries next: the cell with the fewest candidates for the failures around
/// it.
class CellGuesser {
public:
    /// Its blame steers the first try too.
    static constexpr bool kLearnsAtOnce = true;

    explicit CellGuesser(const Constraints& constraints);

    /// For candidates that have been propagated and are not full.
    CellGuess choose(const CellMasks& masks);
    void blame(const CellMasks& failed);
    /// From now on tries a cell's digits in random order.
    void startRetrying() { isRetrying_ = true; }

private:
    const Constraints& constraints_;
    std::vector<float> weights_; ///< By cell number: its constraints, and their failures.
    puzzle::Random random_{0};
    bool isRetrying_ = false;
};

} // namespace sudokucam::solve
