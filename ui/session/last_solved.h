#pragma once

#include "session/snapshot.h"

namespace sudokucam::session {

/// Keeps the best frame of the puzzle that was solved last: sharp, and with little of it covered.
class LastSolved {
public:
    /// Returns true once per puzzle: at a frame about as good as the best, when the quality has stopped
    /// improving.
    bool offer(const Snapshot& snapshot);

    [[nodiscard]] const std::optional<Snapshot>& kept() const { return kept_; }

private:
    std::optional<Snapshot> kept_;
    int frames_ = 0;            ///< Frames seen of this puzzle.
    int lastImprovedFrame_ = 0; ///< The last frame that was clearly better than the best before it.
    bool hasSettled_ = false;
};

} // namespace sudokucam::session
