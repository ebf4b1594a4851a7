#pragma once

#include <QImage>
#include <opencv2/core/mat.hpp>

#include <cstdint>

namespace sudokucam::media {

/// What lies behind transparency.
enum class Ground { white, black };

/// A copy in BGR.
cv::Mat3b toFrame(const QImage& image, Ground ground);

/// On white, or on black if all that the picture shows is light, as in one made for a dark page.
cv::Mat3b toFrame(const QImage& image);

/// What a stored picture needs to stand upright, as EXIF and TIFF number it.
enum class Orientation : std::uint16_t {
    upright = 1,
    mirror,
    turnHalf,
    flip,
    transpose,
    turnRight,
    transposeAndTurnHalf,
    turnLeft
};

/// An orientation that has no name turns nothing.
cv::Mat3b turnedUpright(const cv::Mat3b& frame, Orientation orientation);

} // namespace sudokucam::media
