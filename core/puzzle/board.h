#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sudokucam::puzzle {

inline constexpr int kSide = 9;
inline constexpr int kCellCount = kSide * kSide;

/// 1 to 9, or blank.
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

/// One of the 81 places. Rows, columns and boxes count from 0, row by row.
class Cell {
public:
    constexpr Cell() = default;
    constexpr explicit Cell(int index) : index_(static_cast<std::uint8_t>(index)) {}
    constexpr Cell(int row, int column) : Cell(row * kSide + column) {}

    [[nodiscard]] constexpr int index() const { return index_; }
    [[nodiscard]] constexpr int row() const { return index_ / kSide; }
    [[nodiscard]] constexpr int column() const { return index_ % kSide; }
    [[nodiscard]] constexpr int box() const { return row() / 3 * 3 + column() / 3; }
    [[nodiscard]] constexpr bool isOnDiagonal() const {
        return row() == column() || row() + column() == kSide - 1;
    }
    constexpr bool operator==(const Cell&) const = default;

private:
    std::uint8_t index_ = 0;
};

inline constexpr std::array<Cell, kCellCount> kAllCells = [] {
    std::array<Cell, kCellCount> cells;
    for (int index = 0; index < kCellCount; ++index) {
        cells[index] = Cell(index);
    }
    return cells;
}();

/// A value for each cell.
template <typename T>
class PerCell {
public:
    constexpr T& operator[](Cell cell) { return values_[cell.index()]; }
    constexpr const T& operator[](Cell cell) const { return values_[cell.index()]; }
    constexpr auto begin() { return values_.begin(); }
    constexpr auto end() { return values_.end(); }
    [[nodiscard]] constexpr auto begin() const { return values_.begin(); }
    [[nodiscard]] constexpr auto end() const { return values_.end(); }
    bool operator==(const PerCell&) const = default;

private:
    std::array<T, kCellCount> values_{};
};

using Board = PerCell<Digit>;

/// 81 characters, `.` for a blank.
std::string toString(const Board& board);

int countDigits(const Board& board);

} // namespace sudokucam::puzzle
