#pragma once

#include "scan/result.h"

#include <QString>
#include <opencv2/core/mat.hpp>

namespace sudokucam::overlay {

/// The typeface, size and position of a page's printed digits.
struct Typography {
    int typeface = 0;     ///< An index into the built-in list of typefaces.
    float height = 0.56F; ///< Cells.
    float stretch = 1;    ///< Horizontal scale, relative to the typeface's own width.
    float slant = 0;      ///< Shear: shift to the right per unit of height.
    cv::Point2f offset;   ///< Cells, from the middle of the cell.
    float blur = 0;       ///< Standard deviation, in digit heights.
};

bool isSerifTypeface(int typeface);
bool isBoldTypeface(int typeface);

/// Renders the sample's digits in each typeface, slant and blur, extracts their glyphs as the scanner does,
/// and returns the closest match. The result is clamped to be legible and fit a cell. Needs a
/// QGuiApplication.
Typography matchPrint(const scan::PrintSample& sample);

/// Renders `text` as a centred mask, 255 for full ink. `pixels` is the digit height, and `blur` is in pixels
/// too.
cv::Mat1b renderMask(const QString& text, int typeface, int pixels, float blur);

} // namespace sudokucam::overlay
