#include "game/saved_games.h"

#include <algorithm>

namespace sudokucam::game {

void SavedGames::show(const Game& game) {
    const Game shown = game; // it may be one of the recent ones
    std::erase_if(recent, [&](const Game& other) { return other.id == shown.id; });
    if (board.id != shown.id && board.isWorthKeeping()) {
        recent.insert(recent.begin(), board);
    }
    board = shown;
    int count = 0;
    for (auto other = recent.begin(); other != recent.end();) {
        other = !other->hasProgress() && ++count > kMostWithoutProgress ? recent.erase(other) : other + 1;
    }
}

const Game* SavedGames::find(GameId id) const {
    if (board.id == id) {
        return &board;
    }
    const auto found = std::ranges::find(recent, id, &Game::id);
    return found == recent.end() ? nullptr : &*found;
}

} // namespace sudokucam::game
