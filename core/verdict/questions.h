#pragma once

#include "page/reading.h"
#include "solve/rationed_solver.h"
#include "solve/solver.h"

#include <vector>

namespace sudokucam::verdict {

/// The one or two doubtful cells that, once a person has read them, may give an answer. Else none.
std::vector<puzzle::Cell> cellsToAskAbout(const page::GridEvidence& evidence, const puzzle::Layout& layout,
                                          solve::RationedSolver& solver);

} // namespace sudokucam::verdict
