#pragma once

#include <opencv2/core/mat.hpp>

#include <span>
#include <vector>

namespace sudokucam::digits {

/// Sevgen's network: one hidden layer of tanh units, here on the principal components of its input.
/// Each matrix has a row for each of its outputs, and the bias in its last column.
struct Network {
    cv::Mat1f components;
    cv::Mat1f hidden;
    cv::Mat1f output;

    /// The logits: each class's log-probability, up to a constant.
    [[nodiscard]] std::vector<float> scores(std::span<const float> input) const;
};

} // namespace sudokucam::digits
