#pragma once

#include "game/game.h"

#include <vector>

namespace sudokucam::game {

/// The game on the board, and the recent ones. Each id occurs once.
struct SavedGames {
    static constexpr int kMostWithoutProgress = 20; ///< Games with progress stay until the user removes them.

    Game board;
    std::vector<Game> recent; ///< Newest first.

    /// Puts the game on the board. The previous game moves to `recent` if it is another one and worth
    /// keeping.
    void show(const Game& game);
    /// Null if no game has that id.
    [[nodiscard]] const Game* find(GameId id) const;
    bool operator==(const SavedGames&) const = default;
};

QByteArray toJson(const SavedGames& games);

/// Nothing if any of it is damaged or it is in another format version.
std::optional<SavedGames> savedGamesFromJson(const QByteArray& json);

} // namespace sudokucam::game
