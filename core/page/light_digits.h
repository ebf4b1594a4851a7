#pragma once

#include <opencv2/core/mat.hpp>

namespace sudokucam::page {

/// Screens show light digits on dark, in the whole grid or in highlighted cells, whatever their lines are.
void makeDigitsDark(cv::Mat1b& front);

} // namespace sudokucam::page
