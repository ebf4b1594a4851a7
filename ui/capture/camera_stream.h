#pragma once

#include "capture/camera.h"

#include <opencv2/core/mat.hpp>

#include <chrono>
#include <memory>
#include <optional>

namespace cv {
class VideoCapture;
}

namespace sudokucam::capture {

/// One open camera. Every call may block for seconds. After a fault it is closed.
class CameraStream {
public:
    /// Neither is set when a damaged frame was skipped.
    struct Reading {
        cv::Mat3b frame;
        std::optional<CameraFault> fault;
    };

    CameraStream();
    ~CameraStream();

    /// Asks for frames of that size, and accepts what comes.
    std::optional<CameraFault> open(const QString& path, cv::Size frameSize);
    void close();
    [[nodiscard]] bool isOpen() const { return capture_ != nullptr; }

    /// Waits for the next frame. Fresh pixels each time.
    Reading read();

private:
    bool grabFreshFrame();
    cv::Mat3b decodeFrame();
    CameraFault closeAndDiagnose(CameraFault otherwise);

    QString path_;
    std::unique_ptr<cv::VideoCapture> capture_;
    bool givesJpeg_ = false;
    int damagedInARow_ = 0;
    std::optional<std::chrono::steady_clock::time_point> lastGrab_;
};

} // namespace sudokucam::capture
