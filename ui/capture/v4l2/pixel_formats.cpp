#include "capture/v4l2/pixel_formats.h"

#include "capture/jpeg_frame.h"

#include <opencv2/imgproc.hpp>

#include <linux/videodev2.h>

#include <algorithm>
#include <array>

namespace sudokucam::capture {
namespace {

enum class Packing {
    jpeg,
    pixels,
    twoPlanes,  ///< Luma, then interleaved chroma at half the width and height.
    threePlanes ///< Luma, then two chroma planes at half the width and height.
};

constexpr int kAlreadyBgr = -1;

struct PixelFormat {
    std::uint32_t code = 0;
    Packing packing = Packing::pixels;
    int type = CV_8UC1; ///< The OpenCV type of the first plane.
    int conversion = kAlreadyBgr;
    int bits = 8; ///< Significant bits per sample.
};

/// In order of preference: USB carries large frames at full rate only when they are compressed. OpenCV names
/// a Bayer pattern by its second row, from the second column.
constexpr std::array kPixelFormats{
    PixelFormat{V4L2_PIX_FMT_MJPEG, Packing::jpeg},
    PixelFormat{V4L2_PIX_FMT_JPEG, Packing::jpeg},
    PixelFormat{V4L2_PIX_FMT_BGR24, Packing::pixels, CV_8UC3},
    PixelFormat{V4L2_PIX_FMT_RGB24, Packing::pixels, CV_8UC3, cv::COLOR_RGB2BGR},
    PixelFormat{V4L2_PIX_FMT_XBGR32, Packing::pixels, CV_8UC4, cv::COLOR_BGRA2BGR},
    PixelFormat{V4L2_PIX_FMT_ABGR32, Packing::pixels, CV_8UC4, cv::COLOR_BGRA2BGR},
    PixelFormat{V4L2_PIX_FMT_BGR32, Packing::pixels, CV_8UC4, cv::COLOR_BGRA2BGR},
    PixelFormat{V4L2_PIX_FMT_YUYV, Packing::pixels, CV_8UC2, cv::COLOR_YUV2BGR_YUYV},
    PixelFormat{V4L2_PIX_FMT_UYVY, Packing::pixels, CV_8UC2, cv::COLOR_YUV2BGR_UYVY},
    PixelFormat{V4L2_PIX_FMT_YVYU, Packing::pixels, CV_8UC2, cv::COLOR_YUV2BGR_YVYU},
    PixelFormat{V4L2_PIX_FMT_NV12, Packing::twoPlanes, CV_8UC1, cv::COLOR_YUV2BGR_NV12},
    PixelFormat{V4L2_PIX_FMT_NV12M, Packing::twoPlanes, CV_8UC1, cv::COLOR_YUV2BGR_NV12},
    PixelFormat{V4L2_PIX_FMT_NV21, Packing::twoPlanes, CV_8UC1, cv::COLOR_YUV2BGR_NV21},
    PixelFormat{V4L2_PIX_FMT_NV21M, Packing::twoPlanes, CV_8UC1, cv::COLOR_YUV2BGR_NV21},
    PixelFormat{V4L2_PIX_FMT_YUV420, Packing::threePlanes, CV_8UC1, cv::COLOR_YUV2BGR_I420},
    PixelFormat{V4L2_PIX_FMT_YUV420M, Packing::threePlanes, CV_8UC1, cv::COLOR_YUV2BGR_I420},
    PixelFormat{V4L2_PIX_FMT_YVU420, Packing::threePlanes, CV_8UC1, cv::COLOR_YUV2BGR_YV12},
    PixelFormat{V4L2_PIX_FMT_YVU420M, Packing::threePlanes, CV_8UC1, cv::COLOR_YUV2BGR_YV12},
    PixelFormat{V4L2_PIX_FMT_SBGGR8, Packing::pixels, CV_8UC1, cv::COLOR_BayerRG2BGR},
    PixelFormat{V4L2_PIX_FMT_SGBRG8, Packing::pixels, CV_8UC1, cv::COLOR_BayerGR2BGR},
    PixelFormat{V4L2_PIX_FMT_SGRBG8, Packing::pixels, CV_8UC1, cv::COLOR_BayerGB2BGR},
    PixelFormat{V4L2_PIX_FMT_SRGGB8, Packing::pixels, CV_8UC1, cv::COLOR_BayerBG2BGR},
    PixelFormat{V4L2_PIX_FMT_GREY, Packing::pixels, CV_8UC1, cv::COLOR_GRAY2BGR},
    PixelFormat{V4L2_PIX_FMT_Y10, Packing::pixels, CV_16UC1, cv::COLOR_GRAY2BGR, 10},
    PixelFormat{V4L2_PIX_FMT_Y12, Packing::pixels, CV_16UC1, cv::COLOR_GRAY2BGR, 12},
    PixelFormat{V4L2_PIX_FMT_Y16, Packing::pixels, CV_16UC1, cv::COLOR_GRAY2BGR, 16}};

/// Takes the rows from the front of the plane, without a copy. Empty if it is too short.
cv::Mat takeRows(Plane& plane, cv::Size size, int type) {
    const std::size_t rowBytes = static_cast<std::size_t>(size.width) * CV_ELEM_SIZE(type);
    const std::size_t stride = std::max(plane.stride, rowBytes);
    if (size.empty() || plane.bytes.size() < stride * (size.height - 1) + rowBytes) {
        return {};
    }
    cv::Mat rows(size, type, const_cast<uchar*>(plane.bytes.data()), stride);
    plane.bytes = plane.bytes.subspan(std::min(plane.bytes.size(), stride * size.height));
    return rows;
}

/// All planes in one block without padding, as OpenCV takes 4:2:0. They may share a buffer or have one each.
cv::Mat joinPlanes(const PixelFormat& format, cv::Size size, std::span<const Plane> planes) {
    const bool hasThree = format.packing == Packing::threePlanes;
    cv::Mat1b joined(size.height * 3 / 2, size.width);
    uchar* next = joined.data;
    Plane plane;
    for (std::size_t index = 0; index < (hasThree ? 3U : 2U); ++index) {
        const int narrowing = hasThree && index > 0 ? 2 : 1;
        plane = index < planes.size() ? planes[index] : Plane{plane.bytes, planes[0].stride / narrowing};
        const cv::Mat rows =
            takeRows(plane, {size.width / narrowing, index > 0 ? size.height / 2 : size.height}, CV_8UC1);
        if (rows.empty()) {
            return {};
        }
        rows.copyTo(cv::Mat1b(rows.rows, rows.cols, next));
        next += rows.total();
    }
    return joined;
}

} // namespace

std::optional<int> preferenceOf(std::uint32_t pixelFormat) {
    const auto place =
        std::ranges::find(kPixelFormats, pixelFormat, &PixelFormat::code) - kPixelFormats.begin();
    return place < std::ssize(kPixelFormats) ? std::optional(static_cast<int>(place)) : std::nullopt;
}

bool isGrey(std::uint32_t pixelFormat) {
    return kPixelFormats[preferenceOf(pixelFormat).value()].conversion == cv::COLOR_GRAY2BGR;
}

cv::Mat3b decodeFrame(std::uint32_t pixelFormat, cv::Size size, std::span<const Plane> planes) {
    const PixelFormat& format = kPixelFormats[preferenceOf(pixelFormat).value()];
    Plane first = planes.front();
    if (format.packing == Packing::jpeg) {
        return decodeJpegFrame(first.bytes).pixels;
    }
    const bool isPacked = format.packing == Packing::pixels;
    if (!isPacked && (size.width % 2 != 0 || size.height % 2 != 0)) {
        return {};
    }
    cv::Mat samples = isPacked ? takeRows(first, size, format.type) : joinPlanes(format, size, planes);
    if (samples.empty() || format.conversion == kAlreadyBgr) {
        return samples.clone();
    }
    if (samples.depth() != CV_8U) {
        samples.convertTo(samples, CV_8U, 255. / ((1 << format.bits) - 1));
    }
    cv::Mat3b frame;
    cv::cvtColor(samples, frame, format.conversion);
    return frame;
}

} // namespace sudokucam::capture
