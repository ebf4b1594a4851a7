#pragma once

#include "game/game.h"

#include <vector>

namespace sudokucam::game {

/// The game on the board, and the recent ones. Each id is on it once.
struct SavedGames {
    static constexpr int kMostWithoutProgress = 20; ///< Those with some stay until the user removes them.

    Game board;
    std::vector<Game> recent; ///< Newest first.

    /// Puts it on the board. What was there becomes recent, unless it is the same one or worth nothing.
    void show(const Game& game);
    /// Null if it has been dropped.
    [[nodiscard]] const Game* find(GameId id) const;
    bool operator==(const SavedGames&) const = default;
};

QByteArray toJson(const SavedGames& games);

/// Nothing if any of it is damaged or it is in another format version.
std::optional<SavedGames> savedGamesFromJson(const QByteArray& json);

} // namespace sudokucam::game
