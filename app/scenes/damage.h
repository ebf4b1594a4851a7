#pragma once

#include "synth/draws.h"
#include "synth/scene.h"

namespace sudokucam::synth {

/// What can make one digit look like another, or like none.
enum class Harm { inkSpot, whiteSpot, crease, fingertip, pen, glare };

/// Damages the digit in `cell`. A crease or a pen crosses other cells too.
void harm(Scene& scene, puzzle::Cell cell, Harm kind, Draws& draws);

/// The bands that a camera sees on a screen or on halftone print.
void addMoire(Scene& scene, Draws& draws);

/// The share of the middle of a cell that a finger, a slip, a cover or glare hides, or that is out of view.
float coveredShare(const Scene& scene, puzzle::Cell cell);

} // namespace sudokucam::synth
