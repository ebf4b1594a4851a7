#pragma once

#include "overlay/canvas.h"
#include "scan/result.h"

/// The Grid layer. It is painted on every frame, so it is cheap.
namespace sudokucam::overlay {

/// The mesh in the colour of the status, with marks on doubtful, repaired and clashing cells.
void paintGrid(const Canvas& canvas, const scan::Puzzle& found);

/// In place of that: an outline while there is no answer, and one of opacity `flash` once there is.
void paintCues(const Canvas& canvas, const scan::Puzzle& found, double flash);

/// Those of the answer, or without one each line that may be a wall by its weight: amber if in doubt.
void paintWalls(const Canvas& canvas, const scan::Puzzle& found);

/// As they were read.
void paintCages(const Canvas& canvas, const scan::Puzzle& found);

/// Brackets round its corners, which tell the main puzzle from others in view.
void paintMainBrackets(const Canvas& canvas, const scan::Puzzle& found);

} // namespace sudokucam::overlay
