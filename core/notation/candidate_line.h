#pragma once

#include "notation/lines.h"
#include "notation/text_item.h"

namespace sudokucam::notation {

/// 729 characters: nine places a cell, each its digit or a blank. A lone digit is a clue. Nothing for a line
/// of another form.
std::optional<TextItem> readCandidateLine(const Line& line);

} // namespace sudokucam::notation
