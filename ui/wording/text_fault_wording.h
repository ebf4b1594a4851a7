#pragma once

#include "formats/puzzle_list.h"

#include <QString>

namespace sudokucam::wording {

/// For an item without a board: "line 3: the row has 8 cells, not 9".
QString describeFault(const notation::TextItem& item);

/// "a.sdk: line 3: the row has 8 cells, not 9".
QString describeFault(const formats::PuzzleList& list);

} // namespace sudokucam::wording
