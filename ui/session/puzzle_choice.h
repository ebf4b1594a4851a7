#pragma once

// Choosing the main puzzle among several. A grid that is printed in full is never it.

#include "scan/result.h"

namespace sudokucam::session {

/// The puzzle under a pixel of the frame, unless it is the main one already.
std::optional<scan::PuzzleId> otherPuzzleAt(const scan::Result& result, cv::Point2f pixel);

/// The one after the main puzzle, in an order that comes round to each.
std::optional<scan::PuzzleId> nextPuzzle(const scan::Result& result);

} // namespace sudokucam::session
