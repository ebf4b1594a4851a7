#pragma once

#include "capture/source_state.h"

#include <opencv2/core/mat.hpp>

#include <chrono>
#include <optional>
#include <stop_token>

namespace sudokucam::capture {

using Clock = std::chrono::steady_clock;

/// Where in a video a frame is.
struct Playhead {
    double seconds = 0;
    double duration = 0;
};

/// To the frame that is on show at a time, or to one beside it.
struct Jump {
    enum class To { there, before, after };

    double seconds = 0;
    To to = To::there;
};

/// Where frames come from. Making one is quick; after that it belongs to its capture thread.
class FrameSource {
public:
    struct Step {
        cv::Mat3b frame;                       ///< Empty when this step brought none. Never written to again.
        std::optional<Clock::time_point> next; ///< When to step again; nothing for never.
        std::optional<Playhead> playhead{};    ///< Only from a source that can jump.
    };

    virtual ~FrameSource() = default;

    /// Called before the first step. A step that is waiting should end soon after a stop is asked for.
    virtual void heed(const std::stop_token& /*stop*/) {}

    /// Does one piece of work, such as opening a device or reading a frame. May block.
    virtual Step step() = 0;

    [[nodiscard]] virtual SourceState state() const = 0;

    /// Chooses the frame of the next step.
    virtual void jump(const Jump& /*jump*/) {}

    /// No frames are wanted for now: let go of whatever others might need. The next step takes it up again.
    virtual void rest() {}

    /// Whether a step waits on a device or a disk, and so might never return.
    [[nodiscard]] virtual bool canHang() const { return true; }
};

} // namespace sudokucam::capture
