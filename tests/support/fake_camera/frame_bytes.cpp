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

/// The luma plane, and then interleaved chroma, sampled once per 2x2 block. GREY is the luma plane alone.
std::vector<uchar> toNv12(const cv::Mat3b& picture, int stride) {
    const std::vector<uchar> yuyv = toYuyv(picture);
    cv::Mat1b rows(picture.rows * 3 / 2, stride, uchar{0});
    for (int y = 0; y < picture.rows; ++y) {
        for (int x = 0; x < picture.cols; ++x) {
            const std::size_t at = 2 * (static_cast<std::size_t>(y) * picture.cols + x);
            rows(y, x) = yuyv[at];
            rows(picture.rows + y / 2, x) = yuyv[at + 1];
        }
    }
    return rows.reshape(1, 1);
}

std::vector<uchar> toJpeg(const cv::Mat3b& picture, Fault fault) {
    std::vector<uchar> bytes;
    cv::imencode(".jpg", picture, bytes, {cv::IMWRITE_JPEG_QUALITY, 85});
    if (fault == Fault::paddedFrames || fault == Fault::holedFrames) {
        constexpr int kEndOfJfifHeader = 20;
        bytes.insert(bytes.end() - 2, 16, 0);
        bytes.insert(bytes.begin() + kEndOfJfifHeader, 3, 0);
    }
    if (fault == Fault::holedFrames) {
        bytes.erase(bytes.begin() + std::ssize(bytes) / 2, bytes.begin() + std::ssize(bytes) * 3 / 4);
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
    if (jpeg) {
        bytes = toJpeg(scaled, fault);
        bytes.resize(bytes.size() - (fault == Fault::shortJpegs ? 8 : 0));
    } else {
        bytes = format.pixelformat == V4L2_PIX_FMT_YUYV
                    ? toYuyv(scaled)
                    : toNv12(scaled, static_cast<int>(format.bytesperline));
    }
    bytes.resize(fault == Fault::cutOffFrames ? bytes.size() * 2 / 3 : bytes.size());
    return bytes;
}

} // namespace sudokucam::fake_camera
