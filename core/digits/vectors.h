#pragma once

#include <Eigen/Core>

#include <array>
#include <cmath>

namespace sudokucam::digits {

/// Scales to a mean of 0 and a length of 1, so that neither the ink's darkness nor the paper's matters.
template <std::size_t Count>
std::array<float, Count> standardised(std::array<float, Count> values) {
    auto vector = Eigen::Vector<float, Count>::Map(values.data());
    vector.array() -= vector.mean();
    vector /= std::sqrt(vector.squaredNorm() + 1e-6F);
    return values;
}

} // namespace sudokucam::digits
