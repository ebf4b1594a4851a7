#include "puzzle/candidates.h"

namespace sudokucam::puzzle {

std::vector<Digit> DigitSet::digits() const {
    std::vector<Digit> members;
    members.reserve(size());
    for (const Digit digit : *this) {
        members.push_back(digit);
    }
    return members;
}

Candidates operator|(Candidates a, const Candidates& b) {
    for (const Cell cell : a.cells()) {
        a[cell] = a[cell] | b[cell];
    }
    return a;
}

Candidates operator-(Candidates a, const Candidates& b) {
    for (const Cell cell : a.cells()) {
        a[cell] = a[cell] - b[cell];
    }
    return a;
}

Candidates candidatesOf(const Board& board, const Layout& layout) {
    Candidates candidates(layout.side());
    for (const Cell cell : layout.cells()) {
        candidates[cell] = board[cell].isBlank() ? DigitSet::upTo(layout.digitCount()) : DigitSet();
    }
    const auto strikeWithin = [&](const std::vector<Cell>& group) {
        DigitSet placed;
        for (const Cell cell : group) {
            placed = placed | DigitSet(board[cell]);
        }
        for (const Cell cell : group) {
            candidates[cell] = candidates[cell] - placed;
        }
    };
    for (const House& house : layout.houses()) {
        strikeWithin(house.cells);
    }
    for (const Cage& cage : layout.cages()) {
        strikeWithin(cage.cells);
    }
    return candidates;
}

} // namespace sudokucam::puzzle
