#pragma once

#include "find/finder_trace.h"
#include "overlay/canvas.h"

// The layers that show how the grid was found.
namespace sudokucam::overlay {

/// Paints the black pixels, the white pixels or both over the frame. Both give the thresholded picture.
void paintThreshold(const Canvas& canvas, const cv::Mat1b& ink, bool showBlack, bool showWhite);

void paintWhiteBorders(const Canvas& canvas, const find::FinderTrace& trace);
void paintDetectedLines(const Canvas& canvas, const find::FinderTrace& trace);

/// A dot on each patch of paper that may be a cell; a larger, green one where it fits a lattice.
void paintCellComponents(const Canvas& canvas, const find::FinderTrace& trace);

void paintRotations(const Canvas& canvas, const find::FinderTrace& trace);

} // namespace sudokucam::overlay
