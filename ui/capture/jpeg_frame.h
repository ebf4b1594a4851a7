#pragma once

#include <opencv2/core/mat.hpp>

#include <span>

namespace sudokucam::capture {

struct JpegFrame {
    cv::Mat3b pixels; ///< Empty if it is cut off, damaged or oversized.
    bool isOversized = false;
};

/// One frame of MJPEG. It may be padded, and may leave out the usual Huffman tables. Nothing is printed.
JpegFrame decodeJpegFrame(std::span<const uchar> bytes);

} // namespace sudokucam::capture
