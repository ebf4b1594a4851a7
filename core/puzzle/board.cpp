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

std::optional<Board> boardFromString(std::string_view text) {
    if (text.size() != kCellCount || text.find_first_not_of(".0123456789") != std::string_view::npos) {
        return std::nullopt;
    }
    Board board;
    for (const Cell cell : kAllCells) {
        const char symbol = text[cell.index()];
        board[cell] = symbol == '.' ? Digit() : Digit(symbol - '0');
    }
    return board;
}

int countDigits(const Board& board) {
    return static_cast<int>(
        std::count_if(board.begin(), board.end(), [](Digit digit) { return !digit.isBlank(); }));
}

} // namespace sudokucam::puzzle
