#pragma once

#include <opencv2/core/mat.hpp>

#include <functional>

namespace sudokucam::overlay {

/// Receives the output a few rows at a time, with the index of the first row. The buffer is reused
/// afterwards.
using StripCallback = std::function<void(int, const cv::Mat4b&)>;

/// Does bilinear scaling, flipping and conversion to the screen's pixel format in one pass. OpenCV needs
/// three passes, which take a fifth of the window's time. At the picture's own size, pixel values are
/// unchanged.
void stretch(const cv::Mat3b& picture, cv::Size size, bool flipped, const StripCallback& onStrip);

} // namespace sudokucam::overlay
