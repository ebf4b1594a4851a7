#pragma once

#include "puzzle/layout.h"

#include <opencv2/core/types.hpp>

#include <QFont>
#include <QPainterPath>
#include <vector>

namespace sudokucam::overlay {

/// Closed polygons; one inside another is a hole.
using Polygons = std::vector<std::vector<cv::Point2f>>;

/// A digit's outline, centred on the origin, with height 1.
struct DigitShape {
    Polygons body;
    Polygons halo; ///< A band along the body's edge.
};

// The shapes are built once from a font, so the first call needs a QGuiApplication. Thread-safe.

/// `number` is from 0 to puzzle::kLargestSide.
const DigitShape& shapeOf(int number);
/// The shape of the symbol that Layout::textOf gives.
const DigitShape& shapeOf(puzzle::Digit digit, const puzzle::Layout& layout);

/// The outline of `text` in any font, centred and scaled like a DigitShape.
QPainterPath outlineOf(const QString& text, QFont font);

} // namespace sudokucam::overlay
