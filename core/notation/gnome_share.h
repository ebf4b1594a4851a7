#pragma once

#include "notation/lines.h"
#include "notation/text_item.h"

namespace sudokucam::notation {

/// Reads the text that GNOME Sudoku shares. It begins with `#`, so a malformed one is taken for a comment and
/// gives nothing.
std::optional<TextItem> readGnomeShare(const Line& line);

} // namespace sudokucam::notation
