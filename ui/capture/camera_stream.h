#pragma once

#include "capture/camera.h"
#include "capture/camera_controls.h"

#include <opencv2/core/mat.hpp>

namespace sudokucam::capture {

/// One open camera, local or on the network. Every call may block. Destroying it closes the camera.
class CameraStream {
public:
    /// Both fields are empty if a damaged frame was skipped or no frame has arrived yet. A fault ends the
    /// stream.
    struct ReadResult {
        cv::Mat3b frame;
        std::optional<CameraFault> fault;
    };

    virtual ~CameraStream() = default;

    /// Returns the newest frame, in a newly allocated image, and drops any backlog.
    virtual ReadResult read() = 0;

    [[nodiscard]] virtual ControlStates controls() const { return {}; }
    /// The settings apply until the stream is closed.
    virtual void adjust(const ControlSettings& /*settings*/) {}
};

/// Counts consecutive damaged frames, to tell an occasional one from a camera that sends nothing else.
class DamagedFrameCounter {
public:
    /// `decoded` is empty for a damaged frame.
    CameraStream::ReadResult record(const cv::Mat3b& decoded) {
        inARow_ = decoded.empty() ? inARow_ + 1 : 0;
        return {decoded, inARow_ >= kMostInARow ? std::optional(CameraFault::garbled) : std::nullopt};
    }

private:
    static constexpr int kMostInARow = 30;
    int inARow_ = 0;
};

} // namespace sudokucam::capture
