#pragma once

#include "notation/lines.h"
#include "notation/text_item.h"

namespace sudokucam::notation {

/// Reads a pencil-mark grid, or a Simple Sudoku or HoDoKu clue grid followed by the state, the marks or the
/// moves. A plain grid on its own is not consumed.
std::optional<TextItem> readGameGrids(Lines& lines);

/// Writes the pencil-mark grid, preceded by the clue and state grids if it cannot identify the clues alone.
std::string toGameGrids(const PlayedPuzzle& game);

} // namespace sudokucam::notation
