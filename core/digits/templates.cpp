#include "digits/templates.h"

#include <Eigen/Core>

#include <algorithm>
#include <cmath>

namespace sudokucam::digits {

Distances Templates::distancesTo(std::span<const float> features) const {
    Eigen::ArrayXf sums = Eigen::ArrayXf::Zero(columns.cols);
    for (int row = 0; row < std::ssize(features); ++row) {
        sums += (Eigen::ArrayXf::Map(columns[row], columns.cols) - features[row]).square();
    }
    Distances distances{};
    Eigen::RowVectorXf::Map(distances.data(), kDigitCount) =
        sums.reshaped(Eigen::AutoSize, kDigitCount).colwise().minCoeff();
    return distances;
}

DigitCosts Templates::costsOf(const Distances& distances) const {
    DigitCosts costs{};
    std::transform(distances.begin(), distances.end(), costs.begin(),
                   [this](float distance) { return steepness * std::log(distance + softness); });
    return normalised(costs);
}

} // namespace sudokucam::digits
