#pragma once

#include "puzzle/cell.h"

#include <optional>

namespace sudokucam::puzzle {

inline constexpr int kMostDigits = 16;

/// From 1 to as many as the puzzle has, or blank. Its symbol is the layout's affair.
class Digit {
public:
    constexpr Digit() = default;
    constexpr explicit Digit(int value) : value_(static_cast<std::uint8_t>(value)) {}

    /// 0 when blank.
    [[nodiscard]] constexpr int value() const { return value_; }
    [[nodiscard]] constexpr bool isBlank() const { return value_ == 0; }
    constexpr bool operator==(const Digit&) const = default;

private:
    std::uint8_t value_ = 0;
};

using Board = PerCell<Digit>;

/// What the user says that cells hold, whatever is read there. A blank digit is an empty cell.
using Corrections = PerCell<std::optional<Digit>>;

int countDigits(const Board& board);

} // namespace sudokucam::puzzle
