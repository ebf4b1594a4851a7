#pragma once

#include "capture/source_state.h"

#include <opencv2/core/mat.hpp>

#include <chrono>
#include <optional>
#include <stop_token>

namespace sudokucam::capture {

using Clock = std::chrono::steady_clock;

/// The position of a frame in a video, in seconds.
struct Playhead {
    double seconds = 0;
    double duration = 0;
};

/// A seek to the frame that is shown at `seconds`, or to the frame before or after that one.
struct Jump {
    enum class To { there, before, after };

    double seconds = 0;
    To to = To::there;
};

/// A source of frames. Construction is quick; after that only its capture thread may use it.
class FrameSource {
public:
    struct Step {
        cv::Mat3b frame;                       ///< Empty if the step produced no frame. Never modified later.
        std::optional<Clock::time_point> next; ///< When to step again; nothing if the source has ended.
        std::optional<Playhead> playhead{};    ///< Set only by a source that can jump.
    };

    virtual ~FrameSource() = default;

    /// Called before the first step. A blocked step should return soon after a stop is requested.
    virtual void setStopToken(const std::stop_token& /*stop*/) {}

    /// Does one piece of work, such as opening a device or reading a frame. May block.
    virtual Step step() = 0;

    [[nodiscard]] virtual SourceState state() const = 0;

    /// Chooses the frame of the next step.
    virtual void jump(const Jump& /*jump*/) {}

    /// Releases the device while no frames are wanted, so that others can use it. The next step reopens it.
    virtual void suspend() {}

    /// Whether a step waits on a device or a disk, and so might never return.
    [[nodiscard]] virtual bool canHang() const { return true; }
};

} // namespace sudokucam::capture
