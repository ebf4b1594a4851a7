#pragma once

#include "game/board_face.h"
#include "overlay/guidance.h"

namespace sudokucam::session {

/// The part of the current hint to draw, both on the board and on the paper.
std::optional<overlay::Hint> visibleHint(const game::BoardFace& face);

/// What to draw on the paper of the puzzle that is on the board.
overlay::Guidance guidanceFrom(const game::BoardFace& face, const game::Game& game,
                               const scan::Puzzle& found);

} // namespace sudokucam::session
