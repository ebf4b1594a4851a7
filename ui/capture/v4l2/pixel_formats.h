#pragma once

#include <opencv2/core/mat.hpp>

#include <cstdint>
#include <optional>
#include <span>

namespace sudokucam::capture {

/// The format's rank, 0 being the most preferred. Nothing for a format that cannot be decoded.
std::optional<int> preferenceOf(std::uint32_t pixelFormat);

bool isGrey(std::uint32_t pixelFormat);

/// One of a frame's buffers.
struct Plane {
    std::span<const uchar> bytes;
    std::size_t stride = 0; ///< Bytes from row to row; 0 for rows without padding.
};

/// Empty if the frame is cut off or damaged. `pixelFormat` must be one that preferenceOf knows.
cv::Mat3b decodeFrame(std::uint32_t pixelFormat, cv::Size size, std::span<const Plane> planes);

} // namespace sudokucam::capture
