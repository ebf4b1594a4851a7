#pragma once

#include "capture/frame_source.h"
#include "scan/result.h"

#include <QString>
#include <opencv2/core/mat.hpp>

#include <memory>

namespace sudokucam::pipeline {

/// Identifies one call of Pipeline::play, so that frames from an earlier source can be dropped.
enum class SourceTag : int {};

/// How frames are turned before they are scanned and shown.
enum class Rotation { none, right, half, left };

constexpr Rotation combined(Rotation a, Rotation b) {
    return static_cast<Rotation>((static_cast<int>(a) + static_cast<int>(b)) % 4);
}

struct Frame {
    cv::Mat3b pixels; ///< Shared between threads, and never written to.
    SourceTag source{};
    bool isStill = false;
    std::optional<capture::Playhead> playhead{};
    std::optional<capture::Jump> jump{}; ///< The jump that produced this frame, if any.
};

/// A frame travels with its own result, so that the overlay cannot lag the picture.
struct ScannedFrame {
    Frame frame;
    scan::Result result;
    bool isReinspection = false; ///< The frame has been shown before, under another request.
    QString error;               ///< Why the scanner gave up, such as a lack of memory.
};

using ScannedFramePtr = std::shared_ptr<const ScannedFrame>;

} // namespace sudokucam::pipeline
