#include "game/saved_games.h"

#include <algorithm>

namespace sudokucam::game {

void SavedGames::show(const Game& game) {
    const Game shown = game; // it may be one of the recent ones
    std::erase_if(recent, [&](const Game& other) { return other.id == shown.id; });
    const bool isWorthKeeping = board.holdsOwnWork() || (!board.isBlank() && board.trust != Trust::unchecked);
    if (board.id != shown.id && isWorthKeeping) {
        recent.insert(recent.begin(), board);
    }
    board = shown;
    int count = 0;
    for (auto other = recent.begin(); other != recent.end();) {
        other = !other->holdsOwnWork() && ++count > kMostWithoutOwnWork ? recent.erase(other) : other + 1;
    }
}

const Game* SavedGames::find(GameId id) const {
    if (board.id == id) {
        return &board;
    }
    const auto found = std::ranges::find(recent, id, &Game::id);
    return found == recent.end() ? nullptr : &*found;
}

SavedGames withOthersWork(SavedGames own, const SavedGames& ownBefore, const SavedGames& stored) {
    const auto keep = [&](const Game& game) {
        const auto isCopy = [&](Game other) {
            other.id = game.id;
            return other == game;
        };
        if (game.holdsOwnWork() && !isCopy(ownBefore.board) &&
            std::ranges::none_of(ownBefore.recent, isCopy)) {
            own.recent.push_back(game);
        }
    };
    keep(stored.board);
    std::ranges::for_each(stored.recent, keep);
    return own;
}

} // namespace sudokucam::game
