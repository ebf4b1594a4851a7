#pragma once

#include "game/game.h"

#include <vector>

namespace sudokucam::game {

/// The game on the board, and the recent ones. Each id is on it once.
struct SavedGames {
    static constexpr int kMostWithoutOwnWork = 20; ///< Those with some are never dropped.

    Game board;
    std::vector<Game> recent; ///< Newest first.

    /// Puts it on the board. What was there becomes recent, unless it is the same one or worth nothing.
    void show(const Game& game);
    /// Null if it has been dropped.
    [[nodiscard]] const Game* find(GameId id) const;
    bool operator==(const SavedGames&) const = default;
};

/// What one window is to store, so that the work of another is not lost: its own games, and whatever work is
/// stored that was not on it before.
SavedGames withOthersWork(SavedGames own, const SavedGames& ownBefore, const SavedGames& stored);

QByteArray toJson(const SavedGames& games);

/// Nothing if any of it is damaged or it is in another format version. Ids count from 0, the board's.
std::optional<SavedGames> savedGamesFromJson(const QByteArray& json);

} // namespace sudokucam::game
