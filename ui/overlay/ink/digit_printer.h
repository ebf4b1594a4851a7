#pragma once

#include "overlay/canvas.h"
#include "overlay/ink/typography.h"

namespace sudokucam::overlay {

/// In cells. A killer's answers are smaller and lower, to keep clear of the sums.
inline constexpr float kHeightAmongSums = 0.44F;
inline const cv::Point2f kOffsetAmongSums{0.04F, 0.09F};

/// Draws digits on one solved puzzle, matching the type of its clues and this frame's blur and lighting.
class DigitPrinter {
public:
    /// The arguments must outlive the printer.
    DigitPrinter(const Canvas& canvas, const cv::Mat3b& frame, const scan::Puzzle& found);

    /// `colour` is the ink's colour on the cell's blank paper. It is shaded by the light under each stroke.
    void print(puzzle::Cell cell, puzzle::Digit digit, const QColor& colour) const;

private:
    const Canvas& canvas_;
    const cv::Mat3b& frame_;
    const scan::Puzzle& found_;
    Typography typography_;
    int pixels_; ///< The height at which digits are rasterised.
};

} // namespace sudokucam::overlay
