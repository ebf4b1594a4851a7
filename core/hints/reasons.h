#pragma once

#include "hints/situation.h"

namespace sudokucam::hints {

/// Fills in what a learner needs to follow the step: a single's blockers, or a sum's combinations.
void addReasons(const Situation& situation, Step& step);

} // namespace sudokucam::hints
