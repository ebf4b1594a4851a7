#pragma once

#include "game/saved_games.h"

// Three-way merges, for windows that share one file. Both sides began from `base`. Where both have changed
// the same cell, `own` wins.
namespace sudokucam::game {

Game merge(Game own, const Game& base, const Game& theirs);

/// The game on `own`'s board stays on the board. A game that one side removed is dropped, unless the other
/// side changed it.
SavedGames merge(const SavedGames& own, const SavedGames& base, const SavedGames& theirs);

} // namespace sudokucam::game
