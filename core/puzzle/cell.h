#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <span>
#include <valarray>

namespace sudokucam::puzzle {

/// Cells along a side of the classic puzzle.
inline constexpr int kClassicSide = 9;
inline constexpr int kClassicCellCount = kClassicSide * kClassicSide;
inline constexpr int kLargestSide = 21; ///< The side of a samurai.

/// A position in a square grid of any size. Rows and columns count from 0. Cells sort in reading order.
class Cell {
public:
    constexpr Cell() = default;
    constexpr Cell(int row, int column)
        : row_(static_cast<std::uint8_t>(row)), column_(static_cast<std::uint8_t>(column)) {}

    /// Cells are numbered from 0 in reading order.
    static constexpr Cell numbered(int number, int side) { return {number / side, number % side}; }
    [[nodiscard]] constexpr int number(int side) const { return row_ * side + column_; }

    [[nodiscard]] constexpr int row() const { return row_; }
    [[nodiscard]] constexpr int column() const { return column_; }
    [[nodiscard]] constexpr bool isOnDiagonal(int side) const {
        return row_ == column_ || row_ + column_ == side - 1;
    }

    constexpr bool operator==(const Cell&) const = default;
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the 0 that the compiler compares with
    constexpr std::strong_ordering operator<=>(const Cell&) const = default;

private:
    std::uint8_t row_ = 0;
    std::uint8_t column_ = 0;
};

/// All cells of the square, in reading order. `side` is at most kLargestSide.
std::span<const Cell> cellsOfSquare(int side);

/// A value for each cell of a square, in reading order.
template <typename T>
class PerCell {
public:
    PerCell() : PerCell(kClassicSide) {}
    explicit PerCell(int side) : side_(side), values_(static_cast<std::size_t>(side) * side) {}

    [[nodiscard]] int side() const { return side_; }
    [[nodiscard]] int size() const { return static_cast<int>(values_.size()); }
    [[nodiscard]] std::span<const Cell> cells() const { return cellsOfSquare(side_); }

    T& operator[](Cell cell) { return values_[cell.number(side_)]; }
    const T& operator[](Cell cell) const { return values_[cell.number(side_)]; }
    T* begin() { return std::begin(values_); }
    T* end() { return std::end(values_); }
    [[nodiscard]] const T* begin() const { return std::begin(values_); }
    [[nodiscard]] const T* end() const { return std::end(values_); }

    /// Whether every cell holds the default value.
    [[nodiscard]] bool isBlank() const {
        return std::all_of(begin(), end(), [](const T& value) { return value == T(); });
    }
    void clear() { std::fill(begin(), end(), T()); }
    bool operator==(const PerCell& other) const {
        return std::equal(begin(), end(), other.begin(), other.end());
    }

private:
    int side_;
    std::valarray<T> values_; // std::vector<bool> cannot return a bool&.
};

} // namespace sudokucam::puzzle
