#pragma once

#include <QImage>
#include <opencv2/core/mat.hpp>

namespace sudokucam::media {

/// What lies behind transparency.
enum class Ground { white, black };

/// A copy in BGR.
cv::Mat3b toFrame(const QImage& image, Ground ground);

/// On white, or on black if all that the picture shows is light, as in one made for a dark page.
cv::Mat3b toFrame(const QImage& image);

} // namespace sudokucam::media
