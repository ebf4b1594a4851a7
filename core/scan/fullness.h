#pragma once

#include "scan/reading.h"

namespace sudokucam::scan {

/// Yesterday's answer has none: there is ink in every cell, though some may be too light to read or pass for
/// handwriting.
bool hasRoomToWrite(const Reading& reading);

/// Heavy noise also inks every cell, but not with sure digits.
bool isLegiblyFull(const Reading& reading);

/// Legibly full, with no room to write.
bool isPrintedInFull(const Reading& reading);

} // namespace sudokucam::scan
