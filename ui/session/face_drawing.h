#pragma once

#include "game/board_face.h"
#include "overlay/guidance.h"

namespace sudokucam::session {

/// What is to be drawn of the face's step, on the board and on the paper alike.
std::optional<overlay::Hint> hintOnShow(const game::BoardFace& face);

/// What is to be drawn of the face on its paper.
overlay::Guidance guidanceFrom(const game::BoardFace& face, const game::Game& game,
                               const scan::Puzzle& found);

} // namespace sudokucam::session
