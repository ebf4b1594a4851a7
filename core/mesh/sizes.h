#pragma once

#include <array>

// The sizes of grids, in cells per side, and where their thick lines are.
namespace sudokucam::mesh {

inline constexpr int kUsualCells = 9;
inline constexpr int kSamuraiCells = 21;
/// The sizes that the finders support, in ascending order.
inline constexpr std::array kSizes{4, 5, 6, 7, 8, kUsualCells, 12, 16, kSamuraiCells};

constexpr int digitCountOf(int cells) {
    return cells == kSamuraiCells ? kUsualCells : cells;
}

/// Cells from one thick line to the next. It is 1 for sizes whose boxes can be wide or tall, or are too few
/// to rely on.
constexpr int thickStep(int cells) {
    return cells == kUsualCells || cells == kSamuraiCells ? 3 : (cells == 16 ? 4 : 1);
}

constexpr bool isThickLine(int line, int cells) {
    return line % thickStep(cells) == 0;
}

/// Whether a place lies between a samurai's grids.
constexpr bool isGap(int row, int column, int cells) {
    const auto isMiddle = [](int place) { return place >= 9 && place < 12; };
    const auto isOuter = [](int place) { return place < 6 || place >= 15; };
    return cells == kSamuraiCells &&
           ((isMiddle(row) && isOuter(column)) || (isMiddle(column) && isOuter(row)));
}

} // namespace sudokucam::mesh
