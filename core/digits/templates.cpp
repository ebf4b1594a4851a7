#include "digits/templates.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace sudokucam::digits {

namespace {

/// The least squared distance to a block of columns.
SUDOKUCAM_FOR_EACH_PROCESSOR float nearestInBlock(const float* block, std::size_t stride,
                                                  std::span<const float> features) {
    std::array<float, Templates::kBlock> sums{};
    for (const float feature : features) {
#pragma GCC unroll 1 // or it is vectorised across the features
        for (int column = 0; column < Templates::kBlock; ++column) {
            sums[column] += (block[column] - feature) * (block[column] - feature);
        }
        block += stride;
    }
    return std::ranges::min(sums);
}

} // namespace

Distances Templates::distancesTo(std::span<const float> features) const {
    const int perDigit = columns.cols / kDigitCount;
    Distances distances{};
    distances.fill(std::numeric_limits<float>::max());
    for (int first = 0; first < columns.cols; first += kBlock) {
        float& nearest = distances[first / perDigit];
        nearest = std::min(nearest, nearestInBlock(&columns(0, first), columns.step1(), features));
    }
    return distances;
}

DigitCosts Templates::costsOf(const Distances& distances) const {
    DigitCosts costs{};
    std::transform(distances.begin(), distances.end(), costs.begin(),
                   [this](float distance) { return steepness * std::log(distance + softness); });
    return normalised(costs);
}

} // namespace sudokucam::digits
