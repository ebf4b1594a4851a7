#pragma once

#include "capture/frame_source.h"

namespace sudokucam::capture {

/// A timeout for waiting on a network camera. It also expires as soon as a stop is requested.
class Patience {
public:
    /// The first frame may be given longer, as its wait includes connecting.
    static constexpr std::chrono::seconds kForAFrame{5};
    /// How often a wait checks for expiry.
    static constexpr std::chrono::milliseconds kGlance{20};

    explicit Patience(std::stop_token stop) : stop_(std::move(stop)) { renew(); }

    void renew(std::chrono::seconds span = kForAFrame) { deadline_ = Clock::now() + span; }
    [[nodiscard]] bool isSpent() const { return stop_.stop_requested() || Clock::now() > deadline_; }

private:
    std::stop_token stop_;
    Clock::time_point deadline_;
};

} // namespace sudokucam::capture
