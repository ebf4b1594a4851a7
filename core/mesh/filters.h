#pragma once

#include <opencv2/core/mat.hpp>

namespace sudokucam::mesh {

inline constexpr int kMeanWindow = 15; ///< Pixels. A line wider than this comes out hollow in the ink map.

/// Matches cv::blur to within a grey level, in a third of the time. Every search for a grid calls it twice.
void boxMean(const cv::Mat1b& picture, cv::Mat1b& mean);

/// Draws every edge as a dark line. Faint edges come out nearly as dark as strong ones.
cv::Mat1b edgesAsLines(const cv::Mat1b& picture);

} // namespace sudokucam::mesh
