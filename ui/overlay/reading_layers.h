#pragma once

#include "overlay/canvas.h"
#include "scan/result.h"

// The layers that show how the digits were read.
namespace sudokucam::overlay {

void paintDigitBlobs(const Canvas& canvas, const mesh::Mesh& mesh, const scan::ReadingTrace& trace);
void paintZoneDensities(const Canvas& canvas, const mesh::Mesh& mesh, const scan::ReadingTrace& trace);

/// A tag above each glyph, upright however the page is held: the digit, and the confidence in percent.
void paintOcrDigits(const Canvas& canvas, const mesh::Mesh& mesh, const puzzle::Layout& layout,
                    const scan::ReadingTrace& trace);

/// Tags on each cell that is not clearly empty: its likeliest kind and digit, each with its log-odds.
void paintCellKinds(const Canvas& canvas, const mesh::Mesh& mesh, const puzzle::Layout& layout,
                    const scan::ReadingTrace& trace);

} // namespace sudokucam::overlay
