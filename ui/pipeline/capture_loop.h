#pragma once

#include "capture/frame_source.h"

#include <condition_variable>
#include <functional>
#include <mutex>

namespace sudokucam::pipeline {

/// A capture thread's life, and the switches by which other threads steer it without waiting.
class CaptureLoop {
public:
    struct Outlets {
        std::function<void(const capture::SourceState&)>
            stateChanged; ///< Comes before the frames that it describes.
        std::function<void(const capture::FrameSource::Step&, const std::optional<capture::Jump>&)> frameRead;
    };

    /// Steps the source until it ends or is stopped.
    void run(capture::FrameSource& source, const Outlets& outlets);

    /// While held the source is not stepped, and soon it is told to rest.
    void setHeld(bool held);
    /// Steps the source once, even while held.
    void jump(const capture::Jump& jump);

    /// Cuts short the present wait between steps, or else the next.
    void hurry();
    void stop();

private:
    /// False once stopped.
    bool awaitTurn(capture::FrameSource& source, capture::Clock::time_point due);

    std::optional<capture::Jump> takeJump();

    std::mutex mutex_;
    std::condition_variable changed_;
    bool held_ = false;
    bool hurried_ = false;
    std::optional<capture::Jump> jump_;
    std::stop_source stop_;
};

} // namespace sudokucam::pipeline
