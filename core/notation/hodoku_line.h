#pragma once

#include "notation/lines.h"
#include "notation/text_item.h"

namespace sudokucam::notation {

/// Reads HoDoKu's `:code:x:cells:struck:...`. Nothing for a line in another format.
std::optional<TextItem> readHodokuLine(const Line& line);

/// The format stores struck candidates, so notes that rule nothing out are lost.
std::string toHodokuLine(const PlayedPuzzle& game);

} // namespace sudokucam::notation
