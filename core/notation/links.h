#pragma once

// URLs that contain a puzzle. None is ever fetched.

#include "notation/lines.h"
#include "notation/text_item.h"

namespace sudokucam::notation {

/// Nothing for a line without such a URL.
std::optional<TextItem> readLink(const Line& line);

// Both links write entries as if they were clues.
std::string toSudokuExchangeLink(const PlayedPuzzle& game);
std::string toSudokuWikiLink(const PlayedPuzzle& game);

} // namespace sudokucam::notation
