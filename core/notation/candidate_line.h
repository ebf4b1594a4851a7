#pragma once

#include "notation/lines.h"
#include "notation/text_item.h"

namespace sudokucam::notation {

/// Reads 729 characters: nine for each cell, each a candidate or a blank. A cell's only candidate is a clue.
/// Nothing for a line in another format.
std::optional<TextItem> readCandidateLine(const Line& line);

} // namespace sudokucam::notation
