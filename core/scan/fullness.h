#pragma once

#include "scan/reading.h"

namespace sudokucam::scan {

/// Yesterday's answer has none: there is ink in every cell, though some may be too light to read or pass for
/// handwriting.
bool hasRoomToWrite(const Reading& reading);

/// Such as yesterday's answer.
bool isPrintedInFull(const Reading& reading);

} // namespace sudokucam::scan
