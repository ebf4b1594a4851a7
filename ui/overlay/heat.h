#pragma once

#include <QColor>

namespace sudokucam::overlay {

/// A colour map from near black at 0, through purple and orange, to pale yellow at 1. Lightness only rises.
QColor heatColour(double share);

} // namespace sudokucam::overlay
