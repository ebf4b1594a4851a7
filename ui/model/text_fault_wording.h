#pragma once

#include "puzzle/text_entry.h"

#include <QString>

namespace sudokucam::model {

/// For an entry without a board: "line 3: the row has 8 cells, not 9".
QString describeFault(const puzzle::TextEntry& entry);

} // namespace sudokucam::model
