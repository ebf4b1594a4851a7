#pragma once

#include "puzzle/cell.h"

#include <optional>

namespace sudokucam::puzzle {

inline constexpr int kMostDigits = 16;

/// A value from 1 to the layout's digit count, or blank. Layout::symbolOf gives its symbol.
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

/// The user's overrides of what the scanner reads. A blank digit means that the cell is empty.
using Corrections = PerCell<std::optional<Digit>>;

int countDigits(const Board& board);

} // namespace sudokucam::puzzle
