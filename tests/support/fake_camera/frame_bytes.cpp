#include "fake_camera/frame_bytes.h"

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

namespace sudokucam::fake_camera {
namespace {

/// Two pixels share one pair of colour samples, and levels run from 16 to 235 (BT.601).
std::vector<uchar> toYuyv(const cv::Mat3b& picture) {
    cv::Mat3b yCrCb;
    cv::cvtColor(picture, yCrCb, cv::COLOR_BGR2YCrCb);
    std::vector<uchar> bytes;
    for (const cv::Vec3b& pixel : yCrCb) {
        const bool isFirstOfPair = bytes.size() % 4 == 0;
        bytes.push_back(16 + pixel[0] * 219 / 255);
        bytes.push_back(16 + pixel[isFirstOfPair ? 2 : 1] * 224 / 255);
    }
    return bytes;
}

} // namespace

std::vector<uchar> frameBytes(const cv::Mat3b& picture, const v4l2_pix_format& format, Fault fault) {
    std::vector<uchar> bytes;
    if (fault == Fault::emptyFrames || fault == Fault::corruptFrames) {
        bytes.assign(fault == Fault::emptyFrames ? 0 : 4096, 0x55);
        return bytes;
    }
    const bool jpeg = format.pixelformat == V4L2_PIX_FMT_MJPEG;
    const cv::Size agreed(static_cast<int>(format.width), static_cast<int>(format.height));
    cv::Mat3b scaled;
    cv::resize(picture, scaled, jpeg && fault == Fault::smallFrames ? agreed / 2 : agreed, 0, 0,
               cv::INTER_AREA);
    if (!jpeg) {
        return toYuyv(scaled);
    }
    cv::imencode(".jpg", scaled, bytes, {cv::IMWRITE_JPEG_QUALITY, 85});
    return bytes;
}

} // namespace sudokucam::fake_camera
