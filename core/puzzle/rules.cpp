#include "puzzle/rules.h"

#include <algorithm>

namespace sudokucam::puzzle {

std::optional<Clash> findClash(const Board& board, Rules rules) {
    // Until the first clash a digit stands at most once in each row.
    std::array<std::array<Cell, kSide>, kSide + 1> places{};
    std::array<int, kSide + 1> counts{};
    for (const Cell cell : kAllCells) {
        if (board[cell].isBlank()) {
            continue;
        }
        const int digit = board[cell].value();
        for (int index = 0; index < counts[digit]; ++index) {
            if (arePeers(places[digit][index], cell, rules)) {
                return Clash{places[digit][index], cell};
            }
        }
        places[digit][counts[digit]++] = cell;
    }
    return std::nullopt;
}

PerCell<bool> clashingCells(const Board& board, Rules rules) {
    PerCell<bool> clashing;
    for (const Cell cell : kAllCells) {
        clashing[cell] =
            !board[cell].isBlank() && std::any_of(kAllCells.begin(), kAllCells.end(), [&](Cell other) {
                return board[other] == board[cell] && arePeers(cell, other, rules);
            });
    }
    return clashing;
}

const std::array<Cell, kSide>& cellsOf(int unit) {
    static const auto units = [] {
        std::array<std::array<Cell, kSide>, kMostUnits> cells;
        for (int index = 0; index < kMostUnits; ++index) {
            std::copy_if(kAllCells.begin(), kAllCells.end(), cells[index].begin(),
                         [index](Cell cell) { return isInUnit(cell, index); });
        }
        return cells;
    }();
    return units[unit];
}

} // namespace sudokucam::puzzle
