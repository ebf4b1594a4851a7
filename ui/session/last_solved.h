#pragma once

#include "session/snapshot.h"

namespace sudokucam::session {

/// Keeps the best frame of the puzzle that was solved last: sharp, and with little of it covered.
class LastSolved {
public:
    /// True once for each puzzle: at a frame about as good as the best, when no better seems to be coming.
    bool offer(const Snapshot& snapshot);

    [[nodiscard]] const std::optional<Snapshot>& kept() const { return kept_; }

private:
    std::optional<Snapshot> kept_;
    int frames_ = 0;   ///< Of this puzzle.
    int lastGain_ = 0; ///< The frame that was last clearly better.
    bool hasSettled_ = false;
};

} // namespace sudokucam::session
