#pragma once

#include "game/board_face.h"
#include "overlay/step_drawing.h"

namespace sudokucam::session {

/// What is to be drawn of the face's step, on the board and on the paper alike.
std::optional<overlay::Hint> hintOnShow(const game::BoardFace& face);

} // namespace sudokucam::session
