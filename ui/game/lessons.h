#pragma once

#include "game/board_face.h"

namespace sudokucam::game {

/// A board that shows one step of the technique.
BoardFace exampleOf(hints::Technique technique);

} // namespace sudokucam::game
