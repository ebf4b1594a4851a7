#pragma once

#include "overlay/canvas.h"
#include "overlay/ink/print_look.h"

namespace sudokucam::overlay {

/// A killer's answers are smaller and stand lower, to keep clear of its sums. In cells.
inline constexpr float kHeightAmongSums = 0.44F;
inline const cv::Point2f kOffsetAmongSums{0.04F, 0.09F};

/// Prints digits on one solved puzzle, as its clues are printed and as this frame shows them.
class Press {
public:
    /// All three must outlive it.
    Press(const Canvas& canvas, const cv::Mat3b& frame, const scan::Puzzle& found);

    /// `colour` is that on the cell's bare paper. It darkens and lightens with the paper under each stroke.
    void print(puzzle::Cell cell, puzzle::Digit digit, const QColor& colour) const;

private:
    const Canvas& canvas_;
    const cv::Mat3b& frame_;
    const scan::Puzzle& found_;
    PrintLook look_;
    int pixels_; ///< The height at which digits are set.
};

} // namespace sudokucam::overlay
