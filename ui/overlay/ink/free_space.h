#pragma once

#include "scan/result.h"

namespace sudokucam::overlay {

// Where in a cell there is room to write.

/// Whether skin lies where the cell's digit would stand.
bool isUnderAFinger(const cv::Mat3b& frame, const scan::Puzzle& found, puzzle::Cell cell,
                    const cv::Vec3b& pagePaper);

/// Of the nine positions of pencil marks, returns the one with the least ink. `halfSize` is half the size of
/// what will be drawn there. Both are in grid coordinates.
cv::Point2f placeAmongNotes(const cv::Mat3b& frame, const scan::Puzzle& found, puzzle::Cell cell,
                            cv::Point2f halfSize);

} // namespace sudokucam::overlay
