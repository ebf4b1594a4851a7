#pragma once

#include "overlay/canvas.h"
#include "scan/result.h"

// These may be painted on every frame, so they must be cheap.
namespace sudokucam::overlay {

/// The Grid layer: the mesh in the colour of the status, with marks on doubtful, repaired and clashing cells.
void paintGrid(const Canvas& canvas, const scan::Puzzle& found);

/// Used while the Grid layer is off. Marks clashes, and outlines an unsolved grid; a solved grid's outline
/// has the opacity `flash`.
void paintCues(const Canvas& canvas, const scan::Puzzle& found, double flash);

/// Paints a solved puzzle's walls. For an unsolved one, paints each edge that may be a wall, amber if in
/// doubt.
void paintWalls(const Canvas& canvas, const scan::Puzzle& found);

/// Paints the cages as they were read, or a label if there are none.
void paintCages(const Canvas& canvas, const scan::Puzzle& found);

/// Paints brackets round the main puzzle's corners, to tell it from others in view.
void paintMainBrackets(const Canvas& canvas, const scan::Puzzle& found);

} // namespace sudokucam::overlay
