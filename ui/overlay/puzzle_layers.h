#pragma once

#include "overlay/canvas.h"
#include "scan/result.h"

/// The layers for people who want the puzzle solved. They are painted on every frame, so they are cheap.
namespace sudokucam::overlay {

/// The mesh in the colour of the status, with marks on doubtful, repaired and clashing cells.
void paintGrid(const Canvas& canvas, const scan::Puzzle& found);

/// Brackets round its corners, which tell the main puzzle from others in view.
void paintMainBrackets(const Canvas& canvas, const scan::Puzzle& found);

void paintSolution(const Canvas& canvas, const scan::Puzzle& found);

} // namespace sudokucam::overlay
