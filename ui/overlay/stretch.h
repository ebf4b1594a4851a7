#pragma once

#include <opencv2/core/mat.hpp>

#include <functional>

namespace sudokucam::overlay {

/// Gets the result a few rows at a time, with the number of the first. Their pixels are then used again.
using StripTaker = std::function<void(int, const cv::Mat4b&)>;

/// Bilinear scaling, flipping and the change to the screen's format in one pass, where OpenCV takes three and
/// a fifth of the window's time. At the picture's own size every pixel stays as it is.
void stretch(const cv::Mat3b& picture, cv::Size size, bool flipped, const StripTaker& take);

} // namespace sudokucam::overlay
