#pragma once

#include "game/game.h"
#include "scan/result.h"

namespace sudokucam::session {

/// Returns the game, updated from a scan of its page. Clues that are settled, or that the user has vouched
/// for, are replaced only by a solved scan. Typed or opened clues become the page's. Nothing else that the
/// user did changes.
game::Game updatedFromScan(game::Game game, const scan::Puzzle& found);

} // namespace sudokucam::session
