#pragma once

#include "puzzle/board.h"
#include "synth/random_source.h"

#include <QPainterPath>

#include <vector>

namespace sudokucam::synth {

/// The middle line of a digit's strokes, in a box from (-0.5, -0.5) to (0.5, 0.5).
using Skeleton = std::vector<std::vector<QPointF>>;

/// One of the forms that type designers give the digit, such as a 4 that is open at the top.
Skeleton printedSkeleton(puzzle::Digit digit, RandomSource& random);

/// One of the ways that people write the digit, such as a 7 with a bar.
Skeleton writtenSkeleton(puzzle::Digit digit, RandomSource& random);
/// One of the ways that people write 0, or a letter from A to G.
Skeleton writtenSkeleton(char symbol, RandomSource& random);

/// Rounds each stroke's bends: fully at a roundness of 1, into a squarish shape at 0.5.
QPainterPath traceSkeleton(const Skeleton& skeleton, double roundness);

} // namespace sudokucam::synth
