#pragma once

#include "game/game.h"
#include "scan/result.h"

namespace sudokucam::session {

/// The game with what a look at its page has shown. Only a sure look replaces a good one, or clues that the
/// user has vouched for. Clues that were typed or opened become the page's; nothing else of the user's
/// changes.
game::Game afterSeeing(game::Game game, const scan::Puzzle& found);

} // namespace sudokucam::session
