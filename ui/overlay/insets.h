#pragma once

#include "overlay/canvas.h"
#include "overlay/inset_layout.h"
#include "scan/result.h"

// The layers that are panels in a corner of the picture.
namespace sudokucam::overlay {

void paintHoughSpace(QPainter& painter, InsetLayout& layout, const find::FinderTrace& trace);

/// The grid with its perspective removed, as the digit readers get it.
void paintRectifiedGrid(QPainter& painter, InsetLayout& layout, const scan::ReadingTrace& trace);

void paintStageTimings(QPainter& painter, InsetLayout& layout, const scan::Timings& timings);

void paintLegend(QPainter& painter, InsetLayout& layout, const LayerSet& layers);

} // namespace sudokucam::overlay
