#include "game/game.h"

namespace sudokucam::game {

puzzle::Board Game::clues() const {
    puzzle::Board board;
    for (const puzzle::Cell cell : board.cells()) {
        board[cell] = corrections[cell].value_or(given[cell]);
    }
    return board;
}

puzzle::Board Game::attempt() const {
    const puzzle::Board printed = clues();
    puzzle::Board board;
    for (const puzzle::Cell cell : board.cells()) {
        if (printed[cell].isBlank()) {
            board[cell] = entries[cell].isBlank() && !erased[cell] ? paperEntries[cell] : entries[cell];
        }
    }
    return board;
}

puzzle::Candidates Game::ruledOut() const {
    puzzle::Candidates all = struck;
    const bool areComplete = hasCompleteNotes();
    for (const puzzle::Cell cell : all.cells()) {
        if (areComplete && !notesIn(cell).isEmpty()) {
            all[cell] = all[cell] | (puzzle::DigitSet::upTo(all.side()) - notesIn(cell));
        }
    }
    return all;
}

bool Game::isBlank() const {
    return clues().isBlank() && entries.isBlank() && notes.isBlank();
}

bool Game::holdsOwnWork() const {
    return !isBlank() && (origin == Origin::typed || !corrections.isBlank() || !entries.isBlank() ||
                          !erased.isBlank() || !notes.isBlank());
}

} // namespace sudokucam::game
