#pragma once

#include "game/board_state.h"

namespace sudokucam::game {

/// A board that shows one step of the technique.
BoardState exampleOf(hints::Technique technique);

} // namespace sudokucam::game
