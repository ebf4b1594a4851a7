#include "puzzle/candidates.h"

namespace sudokucam::puzzle {

std::vector<Digit> DigitSet::digits() const {
    std::vector<Digit> members;
    members.reserve(kSide);
    for (int value = 1; value <= kSide; ++value) {
        if (has(Digit(value))) {
            members.emplace_back(value);
        }
    }
    return members;
}

Candidates operator|(Candidates a, const Candidates& b) {
    for (const Cell cell : kAllCells) {
        a[cell] = a[cell] | b[cell];
    }
    return a;
}

Candidates candidatesOf(const Board& board, Rules rules) {
    Candidates marks;
    for (const Cell cell : kAllCells) {
        marks[cell] = board[cell].isBlank() ? DigitSet::all() : DigitSet();
    }
    for (int unit = 0; unit < unitCount(rules); ++unit) {
        DigitSet placed;
        for (const Cell cell : cellsOf(unit)) {
            placed = board[cell].isBlank() ? placed : placed | DigitSet(board[cell]);
        }
        for (const Cell cell : cellsOf(unit)) {
            marks[cell] = marks[cell] - placed;
        }
    }
    return marks;
}

} // namespace sudokucam::puzzle
