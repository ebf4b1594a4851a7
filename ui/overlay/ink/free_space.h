#pragma once

#include "scan/result.h"

namespace sudokucam::overlay {

// Where in a cell there is room to write.

/// Whether skin lies where the cell's digit would stand.
bool isUnderAFinger(const cv::Mat3b& frame, const scan::Puzzle& found, puzzle::Cell cell,
                    const cv::Vec3b& pagePaper);

/// Of the nine places that pencil marks take, the first bare one, or else the barest. `reach` is half the
/// size of what is to stand there. All is in grid coordinates.
cv::Point2f placeAmongNotes(const cv::Mat3b& frame, const scan::Puzzle& found, puzzle::Cell cell,
                            cv::Point2f reach);

} // namespace sudokucam::overlay
