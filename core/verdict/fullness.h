#pragma once

#include "page/reading.h"

namespace sudokucam::verdict {

/// Yesterday's answer has none: there is ink in every cell, though some may be too light to read or pass for
/// handwriting.
bool hasRoomToWrite(const page::Reading& reading);

/// Heavy noise also inks every cell, but not with sure digits.
bool isLegiblyFull(const page::Reading& reading);

/// Legibly full, with no room to write.
bool isPrintedInFull(const page::Reading& reading);

} // namespace sudokucam::verdict
