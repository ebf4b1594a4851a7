#pragma once

#include "capture/frame_source.h"

#include <condition_variable>
#include <functional>
#include <mutex>

namespace sudokucam::pipeline {

/// The main loop of a capture thread. Other threads control it through calls that never wait for the source.
class CaptureLoop {
public:
    struct Callbacks {
        /// Called before frameRead is called for any frame in the new state.
        std::function<void(const capture::SourceState&)> stateChanged;
        std::function<void(const capture::FrameSource::Step&, const std::optional<capture::Jump>&)> frameRead;
    };

    /// Steps the source until it ends or is stopped.
    void run(capture::FrameSource& source, const Callbacks& callbacks);

    /// Pauses the loop: while held the source is not stepped, and after a short delay it is suspended.
    void setHeld(bool held);
    /// Steps the source once, even while held.
    void jump(const capture::Jump& jump);

    /// Cuts short the present wait between steps, or else the next.
    void skipWait();
    void stop();

private:
    /// Waits until the next step is due and the loop is not held. Returns false once stopped.
    bool awaitTurn(capture::FrameSource& source, capture::Clock::time_point due);

    std::optional<capture::Jump> takeJump();

    std::mutex mutex_;
    std::condition_variable changed_;
    bool held_ = false;
    bool skipsWait_ = false;
    std::optional<capture::Jump> jump_;
    std::stop_source stop_;
};

} // namespace sudokucam::pipeline
