#pragma once

#include "game/board_state.h"
#include "overlay/annotations.h"

namespace sudokucam::session {

/// The part of the current hint to draw, both on the board and on the paper.
std::optional<overlay::Hint> visibleHint(const game::BoardState& boardState);

/// What to draw on the paper of the puzzle that is on the board.
overlay::Annotations annotationsFrom(const game::BoardState& boardState, const game::Game& game,
                                     const scan::Puzzle& found);

} // namespace sudokucam::session
