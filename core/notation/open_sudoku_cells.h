#pragma once

// The `data` attribute of an OpenSudoku game, with its XML entities unexpanded.

#include "notation/text_item.h"

namespace sudokucam::notation {

/// 81 clues, or a played game of version 1 to 5.
TextItem readOpenSudokuCells(std::string_view data, std::int64_t line);

/// Writes version 1, which every release of OpenSudoku reads. A cell with struck candidates and no notes gets
/// its remaining candidates as notes.
std::string toOpenSudokuCells(const PlayedPuzzle& game);

} // namespace sudokucam::notation
