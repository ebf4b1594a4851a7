#pragma once

#include "game/saved_games.h"

// Three-way merges, for windows that share one file. Both sides began from `base`. Where both have changed
// the same cell, `own` wins.
namespace sudokucam::game {

Game merge(Game own, const Game& base, const Game& theirs);

/// Its board stays the same game. A game that one side has removed goes, unless the other has changed it.
SavedGames merge(const SavedGames& own, const SavedGames& base, const SavedGames& theirs);

} // namespace sudokucam::game
