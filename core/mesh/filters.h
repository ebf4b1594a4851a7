#pragma once

#include <opencv2/core/mat.hpp>

// Two of OpenCV's filters, in less than half of its time: they are on the path of every frame. The window is
// a square of an odd side.
namespace sudokucam::mesh {

/// As cv::MORPH_CLOSE: what is dark and narrower than the window is gone.
cv::Mat1b closed(const cv::Mat1b& picture, int window);

inline constexpr int kMeanWindow = 15; ///< Pixels. A line wider than this comes out hollow in the ink map.

/// As cv::blur, to within a grey level.
void boxMean(const cv::Mat1b& picture, cv::Mat1b& mean);

} // namespace sudokucam::mesh
