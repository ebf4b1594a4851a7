#pragma once

#include <chrono>
#include <optional>

namespace sudokucam::session {

/// Frames per second, averaged over a second so that the figure is readable.
class FrameRate {
public:
    void count(std::chrono::steady_clock::time_point arrival);

    /// Empty until the first second has been counted.
    [[nodiscard]] std::optional<double> perSecond() const { return perSecond_; }

private:
    std::optional<std::chrono::steady_clock::time_point> countingSince_;
    int frames_ = 0;
    std::optional<double> perSecond_;
};

} // namespace sudokucam::session
