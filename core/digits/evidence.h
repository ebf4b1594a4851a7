#pragma once

#include <array>
#include <span>

namespace sudokucam::digits {

inline constexpr int kDigitCount = 9;

/// For the digits 1 to 9, at 0 to 8: minus the log of a probability, in nats.
using DigitCosts = std::array<float, kDigitCount>;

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
DigitCosts normalised(DigitCosts costs);

/// 1 to 9.
int likeliestDigit(const DigitCosts& costs);

/// Nats by which the likeliest digit leads the next.
float lead(const DigitCosts& costs);

/// What one cell may hold: costs in nats, for empty at 0 and for the digits at their values.
class Evidence {
public:
    static constexpr int kEmpty = 0;
    static constexpr int kReadings = kDigitCount + 1;

    /// Knows nothing.
    Evidence() = default;

    /// `clueOdds` is the log of the odds that the cell holds a clue at all.
    Evidence(float clueOdds, const DigitCosts& costs);

    /// Nats behind the likeliest reading.
    [[nodiscard]] float cost(int reading) const { return costs_[reading]; }
    [[nodiscard]] int likeliest() const;
    /// The cost of the runner-up.
    [[nodiscard]] float margin() const;
    [[nodiscard]] float probability(int reading) const;

private:
    std::array<float, kReadings> costs_{};
};

} // namespace sudokucam::digits
