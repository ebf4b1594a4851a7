#include "digits/templates.h"

#include "mesh/lanes.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sudokucam::digits {

Distances Templates::distancesTo(std::span<const float> features) const {
    constexpr int kLanes = 4;
    const int perDigit = columns.cols / kDigitCount;
    const std::size_t stride = columns.step1();
    Distances distances{};
    for (int digit = 0; digit < kDigitCount; ++digit) {
        cv::v_float32x4 nearest = cv::v_setall_f32(std::numeric_limits<float>::max());
        for (int first = digit * perDigit; first < (digit + 1) * perDigit; first += kBlock) {
            std::array<cv::v_float32x4, kBlock / kLanes> sums;
            sums.fill(cv::v_setzero_f32());
            const float* row = &columns(0, first);
            for (std::size_t feature = 0; feature < features.size(); ++feature) {
                for (std::size_t part = 0; part < sums.size(); ++part) {
                    const cv::v_float32x4 apart = cv::v_load(row + feature * stride + part * kLanes) -
                                                  cv::v_setall_f32(features[feature]);
                    sums[part] += apart * apart;
                }
            }
            for (const cv::v_float32x4& sum : sums) {
                nearest = cv::v_min(nearest, sum);
            }
        }
        distances[digit] = cv::v_reduce_min(nearest);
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
