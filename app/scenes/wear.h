#pragma once

#include "synth/random_source.h"
#include "synth/scene.h"

namespace sudokucam::synth {

// Random flaws of real paper and of photos of it.

/// Pale clues, and specks, scratches and smudges on any cell.
void wear(PageStyle& style, RandomSource& random);

/// Rough or crumpled paper in a low light: many short shadows that run much the same way.
void roughen(PageStyle& style, RandomSource& random);

/// The digits of another puzzle, which show through thin paper from the other side.
void printOverleaf(PageStyle& style, RandomSource& random);

/// Colour, brightness and focus that change across the picture.
void useCheapLens(Scene& scene, RandomSource& random);

} // namespace sudokucam::synth
