#pragma once

#include "page/front_view.h"

#include <vector>

namespace sudokucam::page {

/// For each of puzzle::edgesOfSquare: nats for its parting two regions, or two cages.
using EdgeOdds = std::vector<float>;

/// For each of puzzle::edgesOfSquare: something that is higher at a wall. Nothing beside a hidden cell.
using EdgeMeasures = std::vector<std::optional<float>>;

/// The log of each line's ink. `reach` is in pixels of the view.
EdgeMeasures weighLines(const FrontView& view, int reach);

/// How far the colours on its two sides differ, from 0 to 4.
EdgeMeasures measureTints(const FrontView& view);

/// Parts the edges into two classes, as Otsu does, and takes each class for a Gaussian.
EdgeOdds oddsOfTheHigher(const EdgeMeasures& measures);

/// Whether the four windows of a windoku are shaded.
bool hasShadedWindows(const FrontView& view);

/// Whether a 9x9 fails to show square boxes, and its lines or tints might be those of a jigsaw that is too
/// poorly seen to be read. A jigsaw's clues have one solution in square boxes about once in a hundred.
bool mayBeAJigsaw(const EdgeMeasures& lineWeights, const EdgeMeasures& tintSteps);

} // namespace sudokucam::page
