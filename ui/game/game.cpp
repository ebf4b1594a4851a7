#include "game/game.h"
#include "solve/solver.h"

namespace sudokucam::game {

Paper::Paper(const puzzle::Layout& itsLayout)
    : layout(itsLayout), clues(layout.side()), doubtful(layout.side()), doubtfulCages(layout.side()),
      unseen(layout.side()), written(layout.side()), entries(layout.side()), lastLegible(layout.side()),
      notes(layout.side()) {}

UserWork::UserWork(int side)
    : clues(side), entries(side), transcribed(side), erased(side), notes(side), revealed(side), struck(side) {
}

puzzle::Board Game::clues() const {
    puzzle::Board board(side());
    for (const puzzle::Cell cell : board.cells()) {
        board[cell] = user.clues[cell].value_or(paper.clues[cell]);
    }
    return board;
}

puzzle::Board Game::attempt() const {
    const puzzle::Board printed = clues();
    puzzle::Board board(side());
    for (const puzzle::Cell cell : board.cells()) {
        if (printed[cell].isBlank()) {
            board[cell] =
                user.entries[cell].isBlank() && !isErased(cell) ? paper.entries[cell] : user.entries[cell];
        }
    }
    return board;
}

puzzle::Candidates Game::ruledOut() const {
    puzzle::Candidates all = user.struck;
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
    return !user.layout && !looseWalls() && layout().cages().empty() &&
           layout().rules() != puzzle::Rules::jigsaw && clues().isBlank() && paper.doubtful.isBlank() &&
           user.entries.isBlank() && user.notes.isBlank();
}

bool Game::holdsOwnWork() const {
    return !isBlank() && (origin == Origin::typed || user != UserWork(side()));
}

bool Game::isPlayedOnBoard() const {
    const UserWork none(side());
    return user.entries != none.entries || user.notes != none.notes || user.revealed != none.revealed ||
           user.struck != none.struck;
}

bool Game::hasProgress() const {
    const bool isReadSurely = trust != Trust::unchecked || paper.suggestsDiagonals;
    return holdsOwnWork() || (isReadSurely && (!paper.written.isBlank() || !paper.notes.isBlank()));
}

} // namespace sudokucam::game
