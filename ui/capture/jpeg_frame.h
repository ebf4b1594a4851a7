#pragma once

#include <opencv2/core/mat.hpp>

#include <span>

namespace sudokucam::capture {

struct JpegFrame {
    cv::Mat3b pixels; ///< Empty if the JPEG is cut off, damaged or oversized.
    bool isOversized = false;
};

/// Decodes one MJPEG frame, which may be padded and may omit the standard Huffman tables. Prints nothing.
JpegFrame decodeJpegFrame(std::span<const uchar> bytes);

} // namespace sudokucam::capture
