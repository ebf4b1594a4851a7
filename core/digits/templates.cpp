#include "digits/templates.h"

#include <Eigen/Core>

#include <algorithm>
#include <cmath>

namespace sudokucam::digits {

Distances Templates::distancesTo(std::span<const float> features) const {
    using Block = Eigen::Array<float, kBlock, 1>; // its sums stay in registers
    Distances distances{};
    distances.fill(HUGE_VALF);
    for (int first = 0; first < columns.cols; first += kBlock) {
        Block sums = Block::Zero();
        for (int row = 0; row < std::ssize(features); ++row) {
            sums += (Block::Map(&columns(row, first)) - features[row]).square();
        }
        float& nearest = distances[first * kDigitCount / columns.cols];
        nearest = std::min(nearest, sums.minCoeff());
    }
    return distances;
}

DigitCosts Templates::costsOf(const Distances& distances) const {
    DigitCosts costs{};
    std::transform(distances.begin(), distances.end(), costs.begin(),
                   [this](float distance) { return steepness * std::log(distance + softness); });
    normalise(costs);
    return costs;
}

} // namespace sudokucam::digits
