#pragma once

// Addresses of web sites that carry the puzzle in them. None is ever fetched.

#include "notation/lines.h"
#include "notation/text_item.h"

namespace sudokucam::notation {

/// Nothing for a line without such an address.
std::optional<TextItem> readLink(const Line& line);

// Neither tells entries from clues.
std::string toSudokuExchangeLink(const PlayedPuzzle& game);
std::string toSudokuWikiLink(const PlayedPuzzle& game);

} // namespace sudokucam::notation
