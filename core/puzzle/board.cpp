#include "puzzle/board.h"

#include <algorithm>

namespace sudokucam::puzzle {

std::string toString(const Board& board) {
    std::string text(kCellCount, '.');
    for (const Cell cell : kAllCells) {
        if (!board[cell].isBlank()) {
            text[cell.index()] = static_cast<char>('0' + board[cell].value());
        }
    }
    return text;
}

int countDigits(const Board& board) {
    return static_cast<int>(
        std::count_if(board.begin(), board.end(), [](Digit digit) { return !digit.isBlank(); }));
}

} // namespace sudokucam::puzzle
