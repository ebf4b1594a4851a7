#pragma once

#include "overlay/canvas.h"
#include "scan/result.h"

/// The layers that are panels in a corner of the picture.
namespace sudokucam::overlay {

/// Bottom left.
void paintHoughSpace(const Canvas& canvas, const grid::FinderTrace& trace);

/// Top left.
void paintStageTimings(const Canvas& canvas, const scan::Timings& timings);

} // namespace sudokucam::overlay
