#pragma once

#include "pipeline/scanned_frame.h"

#include <chrono>
#include <map>

namespace sudokucam::window {

/// The outline that shows for a moment round a puzzle that has just been solved.
class LockFlashes {
public:
    using Time = std::chrono::steady_clock::time_point;

    void observe(const pipeline::ScannedFrame& scanned, Time now);

    /// Of those that are yet to fade away.
    [[nodiscard]] std::map<scan::PuzzleId, double> opacities(Time now) const;

private:
    pipeline::SourceTag source_{};
    std::map<scan::PuzzleId, Time> solvedSince_;
};

} // namespace sudokucam::window
