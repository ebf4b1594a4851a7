#pragma once

#include "page/reading.h"
#include "solve/budgeted_solver.h"
#include "solve/solver.h"

#include <vector>

namespace sudokucam::verdict {

/// One or two doubtful cells that may lead to an answer once the user has read them, or else none.
std::vector<puzzle::Cell> cellsToAskAbout(const page::GridEvidence& evidence, const puzzle::Layout& layout,
                                          solve::BudgetedSolver& solver);

} // namespace sudokucam::verdict
