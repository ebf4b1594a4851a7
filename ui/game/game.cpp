#include "game/game.h"
#include "solve/solver.h"

namespace sudokucam::game {

Game::Game(const puzzle::Layout& itsLayout)
    : given(itsLayout.side()), corrections(given.side()), givenLayout(itsLayout), doubtful(given.side()),
      written(given.side()), paperEntries(given.side()), lastLegible(given.side()), paperNotes(given.side()),
      entries(given.side()), transcribed(given.side()), erased(given.side()), notes(given.side()),
      revealed(given.side()), struck(given.side()) {}

puzzle::Board Game::clues() const {
    puzzle::Board board(given.side());
    for (const puzzle::Cell cell : board.cells()) {
        board[cell] = corrections[cell].value_or(given[cell]);
    }
    return board;
}

puzzle::Board Game::attempt() const {
    const puzzle::Board printed = clues();
    puzzle::Board board(given.side());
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
            all[cell] = all[cell] | (puzzle::DigitSet::upTo(layout().digitCount()) - notesIn(cell));
        }
    }
    return all;
}

bool Game::hasOpenRules() const {
    return solve::hasFastSolver(layout());
}

bool Game::isBlank() const {
    return !editedLayout && layout().cages().empty() && layout().rules() != puzzle::Rules::jigsaw &&
           clues().isBlank() && entries.isBlank() && notes.isBlank();
}

bool Game::holdsOwnWork() const {
    return !isBlank() && (origin == Origin::typed || editedLayout || !corrections.isBlank() ||
                          !entries.isBlank() || !erased.isBlank() || !notes.isBlank() ||
                          !revealed.isBlank() || !struck.isBlank() || declinedDiagonals);
}

bool Game::hasProgress() const {
    const bool isReadSurely = trust != Trust::unchecked || pageSuggestsDiagonals;
    return holdsOwnWork() || (isReadSurely && (!written.isBlank() || !paperNotes.isBlank()));
}

} // namespace sudokucam::game
