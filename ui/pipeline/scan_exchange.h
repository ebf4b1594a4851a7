#pragma once

#include "pipeline/scanned_frame.h"
#include "scan/request.h"

#include <condition_variable>
#include <mutex>
#include <optional>

namespace sudokucam::pipeline {

/// Where the three threads meet: the latest frame, the latest request and the latest result. A newer value
/// replaces one that was not collected, so a slow stage drops frames and nothing queues.
class ScanExchange {
public:
    struct Job {
        Frame frame;
        scan::Request request;
        bool isReinspection = false;
        Rotation rotation = Rotation::none;
    };

    // For the GUI thread.

    /// From now on, frames and results of any other source are dropped.
    void switchTo(SourceTag source);
    /// Gives the request the next generation. Results of earlier ones are dropped.
    void setRequest(const scan::Request& request);
    /// A change counts as a new request.
    void setRotation(Rotation rotation);
    /// While held, video and camera frames are dropped unless they were jumped to, and a new request applies
    /// to the last frame scanned.
    void setHeld(bool held);
    /// Null unless there is a result for the current source and request.
    ScannedFramePtr takeResult();
    /// Whether a frame is waiting, being scanned, or has a result that is yet to be taken.
    [[nodiscard]] bool isBusy();
    void close();

    // For the capture thread.

    void offerFrame(Frame frame);

    // For the scan thread.

    /// Waits for a new frame, or for a new request about the last one. Nothing once closed.
    std::optional<Job> awaitJob();
    /// Returns whether to notify the GUI thread: false if it has yet to collect the previous result.
    bool offerResult(ScannedFramePtr scanned);

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    SourceTag source_{};
    scan::Request request_;
    Rotation rotation_ = Rotation::none;
    std::optional<Frame> waiting_;
    std::optional<Job> lastJob_;
    ScannedFramePtr result_;
    bool isScanning_ = false;
    bool held_ = false;
    bool closed_ = false;
};

} // namespace sudokucam::pipeline
