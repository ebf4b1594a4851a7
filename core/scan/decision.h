#pragma once

#include "mesh/ruling.h"
#include "page/inspection.h"
#include "page/reading.h"
#include "scan/search_runner.h"
#include "solve/rationed_solver.h"
#include "verdict/verdict.h"

namespace sudokucam::scan {

/// Decides, and where the clues do not settle the puzzle, looks for the marks of another rule. The mesh is
/// upright.
verdict::Verdict decideOn(page::Inspection& inspection, const mesh::Mesh& mesh, const ScanJob& job,
                          solve::RationedSolver& solver);

/// Whether an unsolved grid is worth reporting, which crosswords, tables and other sizes are not.
bool looksLikePuzzle(const mesh::Ruling& ruling, const page::Reading& reading,
                     const verdict::Verdict& verdict);

} // namespace sudokucam::scan
