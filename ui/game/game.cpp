#include "game/game.h"

namespace sudokucam::game {

puzzle::Board Game::clues() const {
    puzzle::Board board;
    for (const puzzle::Cell cell : board.cells()) {
        board[cell] = corrections[cell].value_or(given[cell]);
    }
    return board;
}

bool Game::isBlank() const {
    return clues() == puzzle::Board() && entries == puzzle::Board();
}

bool Game::holdsOwnWork() const {
    return !isBlank() &&
           (origin == Origin::typed || corrections != puzzle::Corrections() || entries != puzzle::Board());
}

} // namespace sudokucam::game
