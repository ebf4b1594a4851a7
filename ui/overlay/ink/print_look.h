#pragma once

#include "scan/result.h"

#include <QString>
#include <opencv2/core/mat.hpp>

namespace sudokucam::overlay {

/// How digits are set on a page.
struct PrintLook {
    int face = 0;         ///< See isSerifFace and isBoldFace.
    float height = 0.56F; ///< Cells.
    float stretch = 1;    ///< Width over the face's own.
    float slant = 0;      ///< To the right, for each unit upwards.
    cv::Point2f offset;   ///< Cells, from the middle of the cell.
    float blur = 0;       ///< Standard deviation, in heights.
};

bool isSerifFace(int face);
bool isBoldFace(int face);

/// Sets the sample's digits in each of our faces, slants and blurs, reads them as the scanner does, and takes
/// what comes out most alike. It stays within what is legible and fits a cell. Needs a QGuiApplication.
PrintLook matchPrint(const scan::PrintSample& sample);

/// Ink from 0 to 255, centred. `pixels` is the height of a digit, and `blur` is in pixels too.
cv::Mat1b typeset(const QString& text, int face, int pixels, float blur);

} // namespace sudokucam::overlay
