#pragma once

#include "digits/page_network.h"
#include "page/front_view.h"
#include "page/reading.h"

// From the page network's scores to odds.
namespace sudokucam::page {

using PageScores = puzzle::PerCell<digits::CellScores>;

/// A sign that the alphabet lacks may be any digit.
CellOdds oddsOf(const digits::CellScores& scores, digits::Alphabet alphabet, int digitCount,
                float printCalibration = kThresholds.network.calibration);

/// All but the sums of the cages. The view is upright.
Reading readingOf(const PageScores& scores, const FrontView& view);

/// The log of the probability of each of digits::kAllTurns being the one that sets the page upright.
std::array<float, digits::kAllTurns.size()> turnLogsOf(const PageScores& scores);

} // namespace sudokucam::page
