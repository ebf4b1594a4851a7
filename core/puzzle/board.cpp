#include "puzzle/board.h"

#include <algorithm>

namespace sudokucam::puzzle {

int countDigits(const Board& board) {
    return static_cast<int>(
        std::count_if(board.begin(), board.end(), [](Digit digit) { return !digit.isBlank(); }));
}

} // namespace sudokucam::puzzle
