#pragma once

#include "notation/lines.h"
#include "notation/text_item.h"

namespace sudokucam::notation {

/// A pencil-mark grid; or the clues of Simple Sudoku or HoDoKu, with the state, the marks or the moves after
/// them. It takes nothing of a plain grid by itself.
std::optional<TextItem> readGameGrids(Lines& lines);

/// The pencil-mark grid, after the clues and the state where it could not tell them by itself.
std::string toGameGrids(const PlayedPuzzle& game);

} // namespace sudokucam::notation
