#pragma once

#include "synth/draws.h"
#include "synth/scene.h"

namespace sudokucam::synth {

// What befalls real paper, drawn by lot.

/// Pale clues, and specks, scratches and smudges on any cell.
void wear(PageStyle& style, Draws& draws);

/// Rough or crumpled paper in a low light: many short shadows that run much the same way.
void roughen(PageStyle& style, Draws& draws);

/// A fold's shadow and its worn, white ridge, through the middle of a cell.
void creaseThrough(puzzle::Cell cell, PageStyle& style, Draws& draws);

/// The bands that a camera sees on a screen or on halftone print.
void addMoire(PageStyle& style, Draws& draws);

/// A spot of ink or of white on a cell's digit. `radius` is in cells.
void spot(puzzle::Cell cell, float radius, PageStyle& style, Draws& draws);

/// The share of the middle of a cell that the scene's finger or slip hides.
float coveredShare(const Scene& scene, puzzle::Cell cell);

} // namespace sudokucam::synth
