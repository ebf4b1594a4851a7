#pragma once

#include <opencv2/core/mat.hpp>

namespace sudokucam::page {

/// A running mean of a grid's front view over frames, for dim light in which noise hides the digits.
class MeanFront {
public:
    /// Takes a view by digits::kPageSampling, and returns the mean. It restarts if other cells have ink.
    cv::Mat3b add(const cv::Mat3b& front);

private:
    cv::Mat3f mean_; ///< Copies share its pixels, so it is replaced and never changed in place.
    int frames_ = 0;
};

} // namespace sudokucam::page
