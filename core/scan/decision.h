#pragma once

#include "page/inspection.h"
#include "scan/search_runner.h"
#include "solve/rationed_solver.h"
#include "verdict/verdict.h"

namespace sudokucam::scan {

/// Whether a grid is one of five that the request wants as one.
bool isPartOfSamurai(const mesh::Ruling& ruling, const Options& options);

/// Decides, and where the clues leave several solutions, looks for the marks of another rule.
verdict::Verdict decideOn(page::Inspection& inspection, const mesh::Mesh& mesh, const ScanJob& job,
                          solve::RationedSolver& solver);

} // namespace sudokucam::scan
