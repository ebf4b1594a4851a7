#include "puzzle/rules.h"

namespace sudokucam::puzzle {

std::string_view rulesName(Rules rules) {
    return rules == Rules::diagonal ? "diagonal" : "classic";
}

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

} // namespace sudokucam::puzzle
