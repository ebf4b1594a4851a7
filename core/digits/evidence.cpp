#include "digits/evidence.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

namespace sudokucam::digits {
namespace {

int cheapest(std::span<const float> costs) {
    return static_cast<int>(std::ranges::min_element(costs) - costs.begin());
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

void normalise(std::span<float> costs) {
    std::ranges::transform(costs, costs.begin(), std::negate());
    std::ranges::transform(costs, costs.begin(), [total = logSum(costs)](float log) { return total - log; });
}

void blend(std::span<float> logs, std::span<const float> other, float share) {
    std::ranges::transform(logs, other, logs.begin(),
                           [share](float a, float b) { return std::lerp(a, b, share); });
}

int likeliestDigit(std::span<const float> costs) {
    return cheapest(costs) + 1;
}

float lead(std::span<const float> costs) {
    float least = std::numeric_limits<float>::max();
    float second = least;
    for (const float cost : costs) {
        second = std::min(second, std::max(least, cost));
        least = std::min(least, cost);
    }
    return second - least;
}

Evidence::Evidence(float clueOdds, const Costs& costs) : readings_(costs.size() + 1) {
    costs_[kEmpty] = clueOdds;
    std::copy(costs.begin(), costs.end(), costs_.begin() + 1);
    const float least = costs_[likeliest()];
    for (float& cost : costs_) {
        cost -= least;
    }
}

int Evidence::likeliest() const {
    return cheapest(costs());
}

float Evidence::margin() const {
    return lead(costs());
}

float Evidence::probability(int reading) const {
    float total = 0;
    for (const float cost : costs()) {
        total += std::exp(-cost);
    }
    return std::exp(-costs_[reading]) / total;
}

} // namespace sudokucam::digits
