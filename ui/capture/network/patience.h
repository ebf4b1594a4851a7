#pragma once

#include "capture/frame_source.h"

namespace sudokucam::capture {

/// How long a network camera is waited for: until a deadline, and no longer once a stop is asked for.
class Patience {
public:
    /// For each frame. The first may be given longer, as it includes all that comes before it.
    static constexpr std::chrono::seconds kForAFrame{5};
    /// A wait looks up this often.
    static constexpr std::chrono::milliseconds kGlance{20};

    explicit Patience(std::stop_token stop) : stop_(std::move(stop)) { renew(); }

    void renew(std::chrono::seconds span = kForAFrame) { deadline_ = Clock::now() + span; }
    [[nodiscard]] bool isSpent() const { return stop_.stop_requested() || Clock::now() > deadline_; }

private:
    std::stop_token stop_;
    Clock::time_point deadline_;
};

} // namespace sudokucam::capture
