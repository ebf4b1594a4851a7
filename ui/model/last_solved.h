#pragma once

#include "model/snapshot.h"

namespace sudokucam::model {

/// Keeps the best frame of the puzzle that was solved last: sharp, and with little of it covered.
class LastSolved {
public:
    /// Returns whether it is a puzzle other than the one kept so far.
    bool offer(const Snapshot& snapshot);

    [[nodiscard]] const std::optional<Snapshot>& kept() const { return kept_; }

private:
    std::optional<Snapshot> kept_;
};

} // namespace sudokucam::model
