#pragma once

#include "puzzle/layout.h"

#include <opencv2/core/types.hpp>

#include <QFont>
#include <QPainterPath>
#include <vector>

namespace sudokucam::overlay {

/// Closed polygons; one inside another is a hole.
using Polygons = std::vector<std::vector<cv::Point2f>>;

/// Centred on the origin, one high.
struct DigitShape {
    Polygons body;
    Polygons halo; ///< A band along the body's edge.
};

// They are made once, from a font, so the first call needs a QGuiApplication. Any thread will do.

/// From 0 to puzzle::kLargestSide.
const DigitShape& shapeOf(int number);
/// See Layout::textOf.
const DigitShape& shapeOf(puzzle::Digit digit, const puzzle::Layout& layout);

/// In any font, centred and scaled as a DigitShape is.
QPainterPath outlineOf(const QString& text, QFont font);

} // namespace sudokucam::overlay
