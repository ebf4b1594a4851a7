#pragma once

#include <QImage>
#include <opencv2/core/mat.hpp>

namespace sudokucam::source {

/// A copy in BGR, with any transparency laid on white.
cv::Mat3b toFrame(const QImage& image);

} // namespace sudokucam::source
