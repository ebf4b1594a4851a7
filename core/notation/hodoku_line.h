#pragma once

#include "notation/lines.h"
#include "notation/text_item.h"

namespace sudokucam::notation {

/// HoDoKu's `:code:x:cells:struck:...`. Nothing for a line of another form.
std::optional<TextItem> readHodokuLine(const Line& line);

/// It has no place for notes that rule nothing out.
std::string toHodokuLine(const PlayedPuzzle& game);

} // namespace sudokucam::notation
