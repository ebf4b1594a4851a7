#pragma once

#include "page/inspection.h"
#include "scan/search_runner.h"
#include "verdict/verdict.h"

namespace sudokucam::scan {

/// Decides, and where the clues leave several solutions, looks for the marks of another rule.
verdict::Verdict decideOn(page::Inspection& inspection, const mesh::Mesh& mesh, const ScanJob& job,
                          solve::Effort effort);

} // namespace sudokucam::scan
