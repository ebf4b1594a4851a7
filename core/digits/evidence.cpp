#include "digits/evidence.h"

#include <algorithm>
#include <cmath>

namespace sudokucam::digits {
namespace {

template <std::size_t Count>
int cheapest(const std::array<float, Count>& costs) {
    return static_cast<int>(std::min_element(costs.begin(), costs.end()) - costs.begin());
}

template <std::size_t Count>
float gapToSecond(std::array<float, Count> costs) {
    std::partial_sort(costs.begin(), costs.begin() + 2, costs.end());
    return costs[1] - costs[0];
}

} // namespace

float logSum(std::span<const float> logs) {
    const float top = *std::max_element(logs.begin(), logs.end());
    float total = 0;
    for (const float log : logs) {
        total += std::exp(log - top);
    }
    return top + std::log(total);
}

DigitCosts normalised(DigitCosts costs) {
    const float least = costs[cheapest(costs)];
    float total = 0;
    for (const float cost : costs) {
        total += std::exp(least - cost);
    }
    const float shift = std::log(total) - least;
    for (float& cost : costs) {
        cost += shift;
    }
    return costs;
}

int likeliestDigit(const DigitCosts& costs) {
    return cheapest(costs) + 1;
}

float lead(const DigitCosts& costs) {
    return gapToSecond(costs);
}

Evidence::Evidence(float clueOdds, const DigitCosts& costs) {
    costs_[kEmpty] = clueOdds;
    std::copy(costs.begin(), costs.end(), costs_.begin() + 1);
    const float least = costs_[likeliest()];
    for (float& cost : costs_) {
        cost -= least;
    }
}

int Evidence::likeliest() const {
    return cheapest(costs_);
}

float Evidence::margin() const {
    return gapToSecond(costs_);
}

float Evidence::probability(int reading) const {
    float total = 0;
    for (const float cost : costs_) {
        total += std::exp(-cost);
    }
    return std::exp(-costs_[reading]) / total;
}

} // namespace sudokucam::digits
