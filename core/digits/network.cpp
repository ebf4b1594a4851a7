#include "digits/network.h"

#include <Eigen/Core>

namespace sudokucam::digits {
namespace {

Eigen::VectorXf applyLayer(const cv::Mat1f& layer, const Eigen::Ref<const Eigen::VectorXf>& input) {
    CV_Assert(layer.cols == input.size() + 1);
    const auto weights = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>::Map(
        layer[0], layer.rows, layer.cols);
    return weights.leftCols(input.size()) * input + weights.rightCols<1>();
}

} // namespace

std::vector<float> Network::scores(std::span<const float> input) const {
    const Eigen::VectorXf reduced =
        applyLayer(components, Eigen::VectorXf::Map(input.data(), std::ssize(input)));
    const Eigen::VectorXf activations = applyLayer(hidden, reduced).array().tanh();
    const Eigen::VectorXf result = applyLayer(output, activations);
    return {result.begin(), result.end()};
}

} // namespace sudokucam::digits
