#pragma once

#include "puzzle/board.h"

namespace sudokucam::puzzle {

/// What the user says that cells hold, whatever is read there. A blank digit is an empty cell.
using Corrections = PerCell<std::optional<Digit>>;

} // namespace sudokucam::puzzle
