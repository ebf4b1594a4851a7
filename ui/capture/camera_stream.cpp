#include "capture/camera_stream.h"

#include "capture/platform.h"

#include <opencv2/imgcodecs.hpp>
#include <opencv2/videoio.hpp>

namespace sudokucam::capture {
namespace {

constexpr int kMostDamagedFrames = 30; // in a row, before the camera counts as garbled
constexpr int kDriverBuffers = 4;      // OpenCV's default; with 1 the frame rate halves
constexpr std::chrono::milliseconds kBuffersStaleAfter{500};

} // namespace

CameraStream::CameraStream() = default;
CameraStream::~CameraStream() = default;

std::optional<CameraFault> CameraStream::open(const QString& path, cv::Size frameSize) {
    close();
    path_ = path;
    if (const auto fault = diagnoseCamera(path)) {
        return fault;
    }
    capture_ = std::make_unique<cv::VideoCapture>();
    if (const auto fault = openCamera(*capture_, path)) {
        return closeAndDiagnose(*fault);
    }
    // In this order: USB carries large frames at full rate only when they are compressed.
    const int mjpeg = cv::VideoWriter::fourcc('M', 'J', 'P', 'G');
    capture_->set(cv::CAP_PROP_FOURCC, mjpeg);
    capture_->set(cv::CAP_PROP_FRAME_WIDTH, frameSize.width);
    capture_->set(cv::CAP_PROP_FRAME_HEIGHT, frameSize.height);
    // Left to decode, OpenCV repeats the previous picture when a frame is damaged or changes size.
    givesJpeg_ = capture_->get(cv::CAP_PROP_FOURCC) == mjpeg && keepJpegUndecoded(*capture_);
    return std::nullopt;
}

void CameraStream::close() {
    capture_.reset();
    damagedInARow_ = 0;
    lastGrab_.reset();
}

CameraStream::Reading CameraStream::read() {
    if (!grabFreshFrame()) {
        return {{}, closeAndDiagnose(CameraFault::stalled)};
    }
    const cv::Mat3b frame = decodeFrame();
    damagedInARow_ = frame.empty() ? damagedInARow_ + 1 : 0;
    if (damagedInARow_ >= kMostDamagedFrames) {
        return {{}, closeAndDiagnose(CameraFault::garbled)};
    }
    return {frame, std::nullopt};
}

bool CameraStream::grabFreshFrame() {
    // After a pause the driver's buffers still hold the pictures from its beginning.
    const bool stale = lastGrab_ && std::chrono::steady_clock::now() - *lastGrab_ > kBuffersStaleAfter;
    for (int left = stale ? kDriverBuffers + 1 : 1; left > 0; --left) {
        if (!capture_->grab()) {
            return false;
        }
    }
    lastGrab_ = std::chrono::steady_clock::now();
    return true;
}

cv::Mat3b CameraStream::decodeFrame() {
    try {
        cv::Mat data;
        if (capture_->retrieve(data) && givesJpeg_) {
            data = cv::imdecode(data, cv::IMREAD_COLOR | cv::IMREAD_IGNORE_ORIENTATION);
        }
        return data.type() == CV_8UC3 ? cv::Mat3b(data) : cv::Mat3b();
    } catch (const cv::Exception&) {
        return {}; // what an empty frame does
    }
}

CameraFault CameraStream::closeAndDiagnose(CameraFault otherwise) {
    close();
    return diagnoseCamera(path_).value_or(otherwise);
}

} // namespace sudokucam::capture
