#pragma once

#include "pipeline/scanned_frame.h"

#include <chrono>
#include <map>

namespace sudokucam::window {

/// Times the outline that flashes round each puzzle when it is first solved.
class SolvedFlashes {
public:
    using Time = std::chrono::steady_clock::time_point;

    void observe(const pipeline::ScannedFrame& scanned, Time now);

    /// The opacity of each outline that has not yet faded out.
    [[nodiscard]] std::map<scan::PuzzleId, double> opacities(Time now) const;

private:
    pipeline::SourceTag source_{};
    std::map<scan::PuzzleId, Time> solvedSince_;
};

} // namespace sudokucam::window
