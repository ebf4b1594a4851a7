#include "notation/progress.h"

namespace sudokucam::notation {

puzzle::Board PlayedPuzzle::filled() const {
    puzzle::Board board = clues;
    for (const puzzle::Cell cell : layout.cells()) {
        board[cell] = clues[cell].isBlank() ? progress.entries[cell] : clues[cell];
    }
    return board;
}

puzzle::Candidates PlayedPuzzle::candidates() const {
    return puzzle::candidatesOf(filled(), layout) - progress.struck;
}

void PlayedPuzzle::setCandidates(const puzzle::Candidates& candidates) {
    const puzzle::Board board = filled();
    progress.struck = puzzle::candidatesOf(board, layout) - candidates;
    for (const puzzle::Cell cell : layout.cells()) {
        progress.notes[cell] = board[cell].isBlank() ? candidates[cell] : puzzle::DigitSet();
    }
}

std::string toString(puzzle::DigitSet digits, const puzzle::Layout& layout) {
    std::string symbols;
    for (const puzzle::Digit digit : digits) {
        symbols += layout.symbolOf(digit);
    }
    return symbols;
}

puzzle::DigitSet digitsIn(std::string_view text) {
    puzzle::DigitSet digits;
    for (const char symbol : text) {
        digits =
            symbol >= '1' && symbol <= '9' ? digits | puzzle::DigitSet(puzzle::Digit(symbol - '0')) : digits;
    }
    return digits;
}

} // namespace sudokucam::notation
