#pragma once

#include <opencv2/core/mat.hpp>

namespace sudokucam::page {

/// A running mean of a grid's front over frames. In dim light no one frame shows the digits through the
/// noise.
class MeanFront {
public:
    /// Returns the mean. It starts afresh when the ink is elsewhere. The front is by digits::kPageSampling.
    cv::Mat3b add(const cv::Mat3b& front);

private:
    cv::Mat3f mean_; ///< Copies share it, so it is replaced and never changed.
    int frames_ = 0;
};

} // namespace sudokucam::page
