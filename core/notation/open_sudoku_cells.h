#pragma once

// The `data` attribute of an OpenSudoku game, with its entities as they stand in the file.

#include "notation/text_item.h"

namespace sudokucam::notation {

/// 81 clues, or a played game of version 1 to 5.
TextItem readOpenSudokuCells(std::string_view data, std::int64_t line);

/// Version 1, which every release of that app reads. Where candidates are struck and nothing is noted, those
/// left are the notes.
std::string toOpenSudokuCells(const PlayedPuzzle& game);

} // namespace sudokucam::notation
