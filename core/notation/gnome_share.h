#pragma once

#include "notation/lines.h"
#include "notation/text_item.h"

namespace sudokucam::notation {

/// The text that GNOME Sudoku shares. It begins as a comment does, so any flaw makes it one, and gives
/// nothing.
std::optional<TextItem> readGnomeShare(const Line& line);

} // namespace sudokucam::notation
