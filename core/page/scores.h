#pragma once

#include "digits/page_network.h"
#include "page/front_view.h"
#include "page/reading.h"

// From the page network's scores to odds.
namespace sudokucam::page {

using PageScores = puzzle::PerCell<digits::CellScores>;

/// Converts one cell's scores. A symbol outside the alphabet counts equally for every digit.
CellOdds oddsOf(const digits::CellScores& scores, digits::Alphabet alphabet, int digitCount,
                float printCalibration = kThresholds.network.calibration);

/// Converts all the scores. The cages' sums are left unread. `view` must be upright.
Reading readingOf(const PageScores& scores, const FrontView& view);

/// For each of digits::kAllTurns, the log-probability that it sets the page upright.
std::array<float, digits::kAllTurns.size()> turnLogsOf(const PageScores& scores);

} // namespace sudokucam::page
