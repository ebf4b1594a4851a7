#include "digits/network.h"

#include <Eigen/Core>

#include <array>
#include <cstring>
#include <numeric>

namespace sudokucam::digits {
namespace {

/// Eigen is held to the oldest processors' vectors, and takes twice as long.
SUDOKUCAM_FOR_EACH_PROCESSOR float dot(const float* a, const float* b, int count) {
    constexpr int kLanes = 8;
    using Floats = float __attribute__((vector_size(kLanes * sizeof(float))));
    std::array<Floats, 2> sums{};
    int index = 0;
    for (; index + 2 * kLanes <= count;) {
        for (Floats& sum : sums) {
            Floats left;
            Floats right;
            std::memcpy(&left, a + index, sizeof left);
            std::memcpy(&right, b + index, sizeof right);
            sum += left * right;
            index += kLanes;
        }
    }
    const Floats all = sums[0] + sums[1];
    return std::inner_product(a + index, a + count, b + index,
                              ((all[0] + all[1]) + (all[2] + all[3])) +
                                  ((all[4] + all[5]) + (all[6] + all[7])));
}

Eigen::VectorXf applyLayer(const cv::Mat1f& layer, const Eigen::Ref<const Eigen::VectorXf>& input) {
    CV_Assert(layer.cols == input.size() + 1);
    Eigen::VectorXf output(layer.rows);
    for (int row = 0; row < layer.rows; ++row) {
        output[row] = dot(layer[row], input.data(), layer.cols - 1) + layer(row, layer.cols - 1);
    }
    return output;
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
