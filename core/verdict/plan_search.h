#pragma once

#include "page/cages.h"
#include "puzzle/layout_plan.h"
#include <limits>
#include <vector>

namespace sudokucam::verdict {

using Groups = std::vector<std::vector<puzzle::Cell>>;

struct WeighedPlan {
    puzzle::LayoutPlan plan;
    float cost = 0; ///< The log-odds of the likeliest plan against this one.
};

/// The ways of reading a page's rules, likeliest first. Any plan not listed costs at least `horizon`.
struct PlanReadings {
    std::vector<WeighedPlan> plans;
    float horizon = std::numeric_limits<float>::max();
};

/// The ways in which the walls make regions of the right size.
PlanReadings readPieces(const page::EdgeOdds& walls, int side);

/// Each cage with its own likeliest sum, whether or not the sums have the right total.
std::vector<puzzle::LayoutPlan::CagePlan> likeliestCages(const page::CageOdds& odds);

/// The ways in which outlines and sums make cages. If they cover the grid, their sums have the right total.
PlanReadings readCages(const page::CageOdds& odds);

} // namespace sudokucam::verdict
