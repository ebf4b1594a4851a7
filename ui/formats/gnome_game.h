#pragma once

#include "notation/text_item.h"

#include <QJsonArray>

namespace sudokucam::formats {

/// Reads the `cells` of GNOME Sudoku's saved game, which may leave out the empty ones.
notation::TextItem readGnomeGame(const QJsonArray& cells, std::int64_t line);

} // namespace sudokucam::formats
