#pragma once

#include "game/board_face.h"

namespace sudokucam::game {

/// A board with one step of the technique on show.
BoardFace exampleOf(hints::Technique technique);

} // namespace sudokucam::game
