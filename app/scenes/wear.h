#pragma once

#include "synth/draws.h"
#include "synth/scene.h"

namespace sudokucam::synth {

// Random flaws of real paper and of photos of it.

/// Pale clues, and specks, scratches and smudges on any cell.
void wear(PageStyle& style, Draws& draws);

/// Rough or crumpled paper in a low light: many short shadows that run much the same way.
void roughen(PageStyle& style, Draws& draws);

/// The digits of another puzzle, which show through thin paper from the other side.
void printOverleaf(PageStyle& style, Draws& draws);

/// Colour, brightness and focus that change across the picture.
void useCheapLens(Scene& scene, Draws& draws);

} // namespace sudokucam::synth
