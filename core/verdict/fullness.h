#pragma once

#include "page/reading.h"

namespace sudokucam::verdict {

/// Whether every cell is printed, as in a published solution. Light print may look like an entry.
bool isPrintedInFull(const page::Reading& reading);

/// The digits of both clues and entries. A cell that leaves any doubt is blank.
puzzle::Board surelyReadDigits(const page::Reading& reading);

} // namespace sudokucam::verdict
