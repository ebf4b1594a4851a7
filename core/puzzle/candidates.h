#pragma once

#include "puzzle/layout.h"

#include <bitset>
#include <vector>

namespace sudokucam::puzzle {

class DigitSet {
public:
    DigitSet() = default;
    explicit DigitSet(Digit digit) { bits_.set(digit.value() - 1); }
    static DigitSet upTo(int count) { return DigitSet(Bits((1U << count) - 1)); }

    [[nodiscard]] bool has(Digit digit) const { return !digit.isBlank() && bits_.test(digit.value() - 1); }
    [[nodiscard]] int size() const { return static_cast<int>(bits_.count()); }
    [[nodiscard]] bool isEmpty() const { return bits_.none(); }
    /// In rising order.
    [[nodiscard]] std::vector<Digit> digits() const;

    DigitSet operator|(DigitSet other) const { return DigitSet(bits_ | other.bits_); }
    DigitSet operator&(DigitSet other) const { return DigitSet(bits_ & other.bits_); }
    DigitSet operator-(DigitSet other) const { return DigitSet(bits_ & ~other.bits_); }
    bool operator==(const DigitSet&) const = default;

private:
    using Bits = std::bitset<kMostDigits>;
    explicit DigitSet(Bits bits) : bits_(bits) {}

    Bits bits_;
};

/// The digits that each empty cell may still hold. A filled cell has none.
using Candidates = PerCell<DigitSet>;

Candidates operator|(Candidates a, const Candidates& b);

/// What is left after each digit on the board is struck from its peers.
Candidates candidatesOf(const Board& board, const Layout& layout);

} // namespace sudokucam::puzzle
