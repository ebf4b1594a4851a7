#pragma once

#include "puzzle/candidates.h"

#include <QColor>
#include <opencv2/core.hpp>

#include <algorithm>
#include <cstdint>

namespace sudokucam::synth {

/// Seeded random values that are the same with every standard library. Compilers evaluate a call's arguments
/// in different orders, so at most one argument may draw a value, unless the arguments are in braces.
class RandomSource {
public:
    /// Neighbouring seeds give unrelated sequences.
    explicit RandomSource(std::uint64_t seed) : rng_(scramble(seed)) {}

    float between(float low, float high) { return rng_.uniform(low, high); }
    /// Uniform from -reach to reach.
    float within(float reach) { return between(-reach, reach); }
    bool chance(float probability) { return between(0, 1) < probability; }
    int below(std::size_t count) { return rng_.uniform(0, static_cast<int>(count)); }

    /// From 0 to `high`, skewed towards 0: the square of a uniform value.
    float skewedUpTo(float high) {
        const float share = between(0, 1);
        return share * share * high;
    }

    /// A grey level between the two limits, with each channel then shifted by up to `colourfulness`.
    QColor colour(float darkest, float lightest, float colourfulness) {
        const float level = between(darkest, lightest);
        const auto channel = [&] { return std::clamp(cvRound(level + within(colourfulness)), 0, 255); };
        return {channel(), channel(), channel()};
    }
    QColor skin() {
        const float hue = between(0.02F, 0.08F);
        return QColor::fromHsvF(hue, 0.4F, between(0.3F, 0.95F));
    }
    puzzle::Digit digit() { return puzzle::Digit(1 + below(puzzle::kClassicSide)); }
    /// A set of 1 to `most` digits.
    puzzle::DigitSet digits(int most) {
        puzzle::DigitSet set;
        for (int count = 1 + below(most); count > 0; --count) {
            set = set | puzzle::DigitSet(digit());
        }
        return set;
    }
    cv::Point2f pointWithin(float reach) { return {within(reach), within(reach)}; }

private:
    static std::uint64_t scramble(std::uint64_t seed) {
        seed = (seed + 1) * 0x9E3779B97F4A7C15ULL;
        return (seed ^ (seed >> 29U)) * 0xD6E8FEB86659FD93ULL;
    }

    cv::RNG rng_;
};

} // namespace sudokucam::synth
