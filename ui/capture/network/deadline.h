#pragma once

#include "capture/frame_source.h"

namespace sudokucam::capture {

/// A timeout for waiting on a network camera. It also expires as soon as a stop is requested.
class Deadline {
public:
    /// The first frame may be given longer, as its wait includes connecting.
    static constexpr std::chrono::seconds kFrameTimeout{5};
    /// How often a wait checks for expiry.
    static constexpr std::chrono::milliseconds kPollInterval{20};

    explicit Deadline(std::stop_token stop) : stop_(std::move(stop)) { restart(); }

    void restart(std::chrono::seconds timeout = kFrameTimeout) { expiry_ = Clock::now() + timeout; }
    [[nodiscard]] bool hasExpired() const { return stop_.stop_requested() || Clock::now() > expiry_; }

private:
    std::stop_token stop_;
    Clock::time_point expiry_;
};

} // namespace sudokucam::capture
