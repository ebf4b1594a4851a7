#pragma once

#include "mesh/lanes.h"

#include <array>
#include <cmath>
#include <span>

namespace sudokucam::digits {

/// The spans are equally long.
inline float dot(std::span<const float> a, std::span<const float> b) {
    cv::v_float32x4 even = cv::v_setzero_f32();
    cv::v_float32x4 odd = even;
    const std::size_t whole = a.size() / 8 * 8;
    for (std::size_t index = 0; index < whole; index += 8) {
        even += cv::v_load(&a[index]) * cv::v_load(&b[index]);
        odd += cv::v_load(&a[index + 4]) * cv::v_load(&b[index + 4]);
    }
    float sum = cv::v_reduce_sum(even + odd);
    for (std::size_t index = whole; index < a.size(); ++index) {
        sum += a[index] * b[index];
    }
    return sum;
}

/// With a mean of 0 and a length of 1, so that neither the ink's darkness nor the paper's matters.
template <std::size_t Count>
std::array<float, Count> standardised(std::array<float, Count> values) {
    std::array<float, Count> shares{};
    shares.fill(1.F / Count);
    const float mean = dot(values, shares);
    for (float& value : values) {
        value -= mean;
    }
    const float scale = 1 / std::sqrt(dot(values, values) + 1e-6F);
    for (float& value : values) {
        value *= scale;
    }
    return values;
}

} // namespace sudokucam::digits
