#pragma once

#include "notation/lines.h"
#include "notation/text_item.h"

namespace sudokucam::formats {

/// Consumes the lines of one JSON text that holds our records or a GNOME Sudoku game. Any other JSON is left
/// alone.
std::optional<std::vector<notation::TextItem>> readJsonLines(notation::Lines& lines);

} // namespace sudokucam::formats
