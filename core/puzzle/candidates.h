#pragma once

#include "puzzle/layout.h"

#include <bit>
#include <vector>

namespace sudokucam::puzzle {

/// A set of digits. Iteration is in ascending order.
class DigitSet {
public:
    class Iterator {
    public:
        explicit Iterator(unsigned rest) : rest_(rest) {}

        Digit operator*() const { return Digit(std::countr_zero(rest_) + 1); }
        void operator++() { rest_ &= rest_ - 1; }
        bool operator==(const Iterator&) const = default;

    private:
        unsigned rest_;
    };

    DigitSet() = default;
    /// Empty for a blank.
    explicit DigitSet(Digit digit) : bits_((1U << digit.value()) >> 1U) {}
    static DigitSet upTo(int count) { return ofBits((1U << count) - 1); }
    /// The lowest bit is the digit 1.
    static DigitSet ofBits(unsigned bits) {
        DigitSet digits;
        digits.bits_ = bits;
        return digits;
    }

    [[nodiscard]] unsigned bits() const { return bits_; }
    [[nodiscard]] bool has(Digit digit) const { return !(*this & DigitSet(digit)).isEmpty(); }
    [[nodiscard]] int size() const { return std::popcount(bits_); }
    [[nodiscard]] bool isEmpty() const { return bits_ == 0; }
    [[nodiscard]] Iterator begin() const { return Iterator(bits_); }
    [[nodiscard]] static Iterator end() { return Iterator(0); }
    /// The lowest digit. The set must not be empty.
    [[nodiscard]] Digit front() const { return *begin(); }
    [[nodiscard]] std::vector<Digit> digits() const;

    DigitSet operator|(DigitSet other) const { return ofBits(bits_ | other.bits_); }
    DigitSet operator&(DigitSet other) const { return ofBits(bits_ & other.bits_); }
    DigitSet operator-(DigitSet other) const { return ofBits(bits_ & ~other.bits_); }
    bool operator==(const DigitSet&) const = default;

private:
    std::uint16_t bits_ = 0;
};

/// The digits that each empty cell may still hold. A filled cell has none.
using Candidates = PerCell<DigitSet>;

Candidates operator|(Candidates a, const Candidates& b);
Candidates operator-(Candidates a, const Candidates& b);

/// Each empty cell's candidates: the digits that none of its peers holds.
Candidates candidatesOf(const Board& board, const Layout& layout);

} // namespace sudokucam::puzzle
