#pragma once

#include "scan/result.h"

#include <chrono>

namespace sudokucam::scan {

/// Shares a frame's time out among the stages. It only reports: nothing is decided by the clock.
class Stopwatch {
public:
    /// Adds the time since the last lap to a stage.
    void lap(Stage stage) {
        const Clock::time_point now = Clock::now();
        const double ms = std::chrono::duration<double, std::milli>(now - last_).count();
        timings_.stageMs[static_cast<std::size_t>(stage)] += ms;
        timings_.totalMs += ms;
        last_ = now;
    }

    [[nodiscard]] const Timings& timings() const { return timings_; }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point last_ = Clock::now();
    Timings timings_;
};

} // namespace sudokucam::scan
