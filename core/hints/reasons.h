#pragma once

#include "hints/candidate_grid.h"

namespace sudokucam::hints {

/// Fills in what a learner needs to follow the step: a single's blockers, or a sum's combinations.
void addReasons(const CandidateGrid& grid, Step& step);

} // namespace sudokucam::hints
