#pragma once

#include "notation/text_item.h"

namespace sudokucam::formats {

/// Reads the whole `ksudoku` element of a saved game.
notation::TextItem readKSudoku(std::string_view xml, std::int64_t line);

} // namespace sudokucam::formats
