#pragma once

#include "synth/random_source.h"
#include "synth/scene.h"

namespace sudokucam::synth {

/// What can make one digit look like another, or like none.
enum class Damage { inkSpot, whiteSpot, crease, fingertip, pen, glare };

/// Damages the digit in `cell`. A crease or a pen crosses other cells too.
void addDamage(Scene& scene, puzzle::Cell cell, Damage kind, RandomSource& random);

/// The bands that a camera sees on a screen or on halftone print.
void addMoire(Scene& scene, RandomSource& random);

/// The share of the middle of a cell that a finger, a slip, a cover or glare hides, or that is out of view.
float coveredShare(const Scene& scene, puzzle::Cell cell);

} // namespace sudokucam::synth
