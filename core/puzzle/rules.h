#pragma once

#include "puzzle/board.h"

#include <optional>
#include <string_view>

namespace sudokucam::puzzle {

/// Under `diagonal` (Sudoku X) each of the two long diagonals also holds every digit once.
enum class Rules { classic, diagonal };

/// What the user asked for.
enum class RulesChoice { automatic, classic, diagonal };

/// A unit is nine cells that hold every digit once. They are numbered: the rows, the columns, the boxes, the
/// falling diagonal, the rising diagonal.
inline constexpr int kMostUnits = 3 * kSide + 2;

constexpr int unitCount(Rules rules) {
    return rules == Rules::diagonal ? kMostUnits : 3 * kSide;
}

constexpr bool isInUnit(Cell cell, int unit) {
    const int index = unit % kSide;
    switch (unit / kSide) {
    case 0:
        return cell.row() == index;
    case 1:
        return cell.column() == index;
    case 2:
        return cell.box() == index;
    default:
        return cell.column() == (index == 0 ? cell.row() : kSide - 1 - cell.row());
    }
}

/// In reading order.
const std::array<Cell, kSide>& cellsOf(int unit);

/// Whether two different cells may not hold the same digit.
constexpr bool arePeers(Cell a, Cell b, Rules rules) {
    const auto share = [&](int unit) { return isInUnit(a, unit) && isInUnit(b, unit); };
    return a != b && (a.row() == b.row() || a.column() == b.column() || a.box() == b.box() ||
                      (rules == Rules::diagonal && (share(kMostUnits - 2) || share(kMostUnits - 1))));
}

/// Two peers that hold the same digit.
struct Clash {
    Cell first;
    Cell second;
    bool operator==(const Clash&) const = default;
};

/// The clash that a reader going row by row meets first.
std::optional<Clash> findClash(const Board& board, Rules rules);

/// Every cell that is part of a clash.
PerCell<bool> clashingCells(const Board& board, Rules rules);

} // namespace sudokucam::puzzle
