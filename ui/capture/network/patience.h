#pragma once

#include "capture/frame_source.h"

namespace sudokucam::capture {

/// How long a network camera is waited for: until a deadline, and no longer once a stop is asked for.
class Patience {
public:
    /// For the first frame, with all that comes before it, and for each later one.
    static constexpr std::chrono::milliseconds kForAFrame{4500};
    /// A wait looks up this often.
    static constexpr std::chrono::milliseconds kGlance{20};

    explicit Patience(std::stop_token stop) : stop_(std::move(stop)) { renew(); }

    void renew() { deadline_ = Clock::now() + kForAFrame; }
    [[nodiscard]] bool isSpent() const { return stop_.stop_requested() || Clock::now() > deadline_; }

private:
    std::stop_token stop_;
    Clock::time_point deadline_;
};

} // namespace sudokucam::capture
