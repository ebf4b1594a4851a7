#pragma once

#include "puzzle/board.h"

#include <opencv2/core/types.hpp>

#include <vector>

namespace sudokucam::overlay {

/// Closed polygons; one inside another is a hole.
using Polygons = std::vector<std::vector<cv::Point2f>>;

/// Centred on the origin, one high.
struct DigitShape {
    Polygons body;
    Polygons halo; ///< A band along the body's edge.
};

/// Made once, from a font, so the first call needs a QGuiApplication. Any thread will do.
const DigitShape& shapeOf(puzzle::Digit digit);

} // namespace sudokucam::overlay
