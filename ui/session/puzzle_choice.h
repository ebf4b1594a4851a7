#pragma once

// Choosing the main puzzle among several. A fully printed grid is never chosen.

#include "scan/result.h"

namespace sudokucam::session {

/// The puzzle under a pixel of the frame, unless it is the main one already.
std::optional<scan::PuzzleId> otherPuzzleAt(const scan::Result& result, cv::Point2f pixel);

/// The puzzle after the main one, cycling through them by id.
std::optional<scan::PuzzleId> nextPuzzle(const scan::Result& result);

} // namespace sudokucam::session
