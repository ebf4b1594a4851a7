#pragma once

#include <algorithm>
#include <array>
#include <span>

namespace sudokucam::digits {

inline constexpr int kDigitCount = 9;

/// A cost is a negative log-probability, in nats. Element 0 is the cost of the digit 1.
using DigitCosts = std::array<float, kDigitCount>;

/// Like DigitCosts, for a grid with any number of digits.
class Costs {
public:
    static constexpr int kMost = 16;

    explicit Costs(int count = kDigitCount) : count_(count) {}
    // NOLINTNEXTLINE(google-explicit-constructor): nothing is lost
    Costs(const DigitCosts& costs) : count_(kDigitCount) { std::ranges::copy(costs, costs_.begin()); }

    [[nodiscard]] int size() const { return count_; }
    float& operator[](int index) { return costs_[index]; }
    float operator[](int index) const { return costs_[index]; }
    float* begin() { return costs_.data(); }
    float* end() { return begin() + count_; }
    [[nodiscard]] const float* begin() const { return costs_.data(); }
    [[nodiscard]] const float* end() const { return begin() + count_; }

private:
    std::array<float, kMost> costs_{};
    int count_;
};

/// Log-sum-exp: adds probabilities that are given as logs.
float logSum(std::span<const float> logs);

template <std::size_t Count>
std::array<float, Count> logSoftmax(std::array<float, Count> scores) {
    const float total = logSum(scores);
    for (float& score : scores) {
        score -= total;
    }
    return scores;
}

/// Shifts the costs so that their probabilities sum to 1.
void normalise(std::span<float> costs);

/// Interpolates logs towards those of another opinion: a `share` of 0 keeps them, and 1 takes the other's.
void blend(std::span<float> logs, std::span<const float> other, float share);

/// The digit with the least cost, counting from 1.
int likeliestDigit(std::span<const float> costs);

/// The log-odds of the likeliest digit against the runner-up.
float lead(std::span<const float> costs);

/// What one cell may hold: a cost for each reading, which is 0 for an empty cell or else a digit.
class Evidence {
public:
    static constexpr int kEmpty = 0;
    static constexpr int kMostReadings = Costs::kMost + 1;

    /// Every reading is equally likely.
    Evidence() = default;

    /// `clueOdds` is the log-odds that the cell holds a clue at all.
    Evidence(float clueOdds, const Costs& costs);

    /// The log-odds of the likeliest reading against this one.
    [[nodiscard]] float cost(int reading) const { return costs_[reading]; }
    [[nodiscard]] int likeliest() const;
    /// The cost of the runner-up.
    [[nodiscard]] float margin() const;
    [[nodiscard]] float probability(int reading) const;

private:
    [[nodiscard]] std::span<const float> costs() const { return std::span(costs_).first(readings_); }

    std::array<float, kMostReadings> costs_{};
    int readings_ = kDigitCount + 1;
};

} // namespace sudokucam::digits
