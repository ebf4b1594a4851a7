#pragma once

#include <cstdint>

namespace sudokucam::puzzle {

/// SplitMix64. Unlike the standard distributions, it gives the same numbers on every platform.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// 0 to bound - 1.
    int below(int bound) {
        state_ += 0x9E3779B97F4A7C15U;
        std::uint64_t bits = state_;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
        return static_cast<int>((((bits ^ (bits >> 31)) >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
    }

private:
    std::uint64_t state_;
};

} // namespace sudokucam::puzzle
