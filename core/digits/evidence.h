#pragma once

#include <algorithm>
#include <array>
#include <span>

namespace sudokucam::digits {

inline constexpr int kDigitCount = 9;

/// For the digits 1 to 9, at 0 to 8: minus the log of a probability, in nats.
using DigitCosts = std::array<float, kDigitCount>;

/// The same for a grid with any number of digits.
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

/// The log of the sum of the exponentials.
float logSum(std::span<const float> logs);

/// From scores to the logs of probabilities.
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

/// The same for a copy.
DigitCosts normalised(DigitCosts costs);

/// From 1.
int likeliestDigit(std::span<const float> costs);

/// Nats by which the likeliest digit leads the next.
float lead(std::span<const float> costs);

/// What one cell may hold: costs in nats, for empty at 0 and for the digits at their values.
class Evidence {
public:
    static constexpr int kEmpty = 0;
    static constexpr int kMostReadings = Costs::kMost + 1;

    /// Knows nothing.
    Evidence() = default;

    /// `clueOdds` is the log of the odds that the cell holds a clue at all.
    Evidence(float clueOdds, const Costs& costs);

    /// Nats behind the likeliest reading.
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
