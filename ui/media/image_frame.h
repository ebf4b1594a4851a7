#pragma once

#include <QImage>
#include <opencv2/core/mat.hpp>

namespace sudokucam::media {

/// The colour behind transparent pixels.
enum class Background { white, black };

/// A copy in BGR.
cv::Mat3b toFrame(const QImage& image, Background background);

/// Composites on white, or on black if nearly all visible pixels are light, as in a picture for a dark theme.
cv::Mat3b toFrame(const QImage& image);

} // namespace sudokucam::media
