#pragma once

#include <QColor>

namespace sudokucam::overlay {

/// From near black at 0, through purple and orange, to pale yellow at 1. It grows lighter all the way.
QColor heatColour(double share);

} // namespace sudokucam::overlay
