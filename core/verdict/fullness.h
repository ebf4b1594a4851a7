#pragma once

#include "page/reading.h"

namespace sudokucam::verdict {

/// Like yesterday's answer: there is print in every cell, though some may be too light to tell from an entry.
bool isPrintedInFull(const page::Reading& reading);

/// Clues and entries alike. A cell that leaves any doubt is blank.
puzzle::Board surelyReadDigits(const page::Reading& reading);

} // namespace sudokucam::verdict
