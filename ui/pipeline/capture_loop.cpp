#include "pipeline/capture_loop.h"

#include "media/failure.h"

namespace sudokucam::pipeline {
namespace {

/// A camera is slow to start again, so a short pause leaves it on.
constexpr std::chrono::seconds kSuspendAfter{2};

} // namespace

void CaptureLoop::run(capture::FrameSource& source, const Callbacks& callbacks) {
    capture::SourceState state = source.state();
    std::optional<capture::Clock::time_point> due = capture::Clock::now();
    source.setStopToken(stop_.get_token());
    try {
        while (due && awaitTurn(source, *due)) {
            const std::optional<capture::Jump> jump = takeJump();
            if (jump) {
                source.jump(*jump);
            }
            const capture::FrameSource::Step step = source.step();
            if (const capture::SourceState now = source.state(); now != state) {
                state = now;
                callbacks.stateChanged(state);
            }
            if (!step.frame.empty()) {
                callbacks.frameRead(step, jump);
            }
            due = step.next;
        }
    } catch (const std::exception& error) {
        state.phase = capture::Phase::failed;
        state.fault.reset();
        state.error = media::describeFailure(state.title, error);
        callbacks.stateChanged(state);
    }
}

bool CaptureLoop::awaitTurn(capture::FrameSource& source, capture::Clock::time_point due) {
    std::unique_lock lock(mutex_);
    changed_.wait_until(lock, due, [this] { return stop_.stop_requested() || skipsWait_ || jump_; });
    skipsWait_ = false;

    const auto released = [this] { return stop_.stop_requested() || !held_ || jump_; };
    if (!changed_.wait_for(lock, kSuspendAfter, released)) {
        lock.unlock();
        source.suspend();
        lock.lock();
        changed_.wait(lock, released);
    }
    return !stop_.stop_requested();
}

void CaptureLoop::setHeld(bool held) {
    const std::lock_guard lock(mutex_);
    held_ = held;
    changed_.notify_one();
}

void CaptureLoop::jump(const capture::Jump& jump) {
    const std::lock_guard lock(mutex_);
    jump_ = jump;
    changed_.notify_one();
}

std::optional<capture::Jump> CaptureLoop::takeJump() {
    const std::lock_guard lock(mutex_);
    return std::exchange(jump_, std::nullopt);
}

void CaptureLoop::skipWait() {
    const std::lock_guard lock(mutex_);
    skipsWait_ = true;
    changed_.notify_one();
}

void CaptureLoop::stop() {
    const std::lock_guard lock(mutex_);
    stop_.request_stop();
    changed_.notify_one();
}

} // namespace sudokucam::pipeline
