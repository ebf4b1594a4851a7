#pragma once

#include "scan/inspection.h"
#include "scan/verdict.h"

namespace sudokucam::scan {

/// The result's entry for a grid. The mesh is upright.
Puzzle report(const grid::Mesh& mesh, const Inspection& inspection, const Verdict& verdict,
              const Tracing& tracing);

} // namespace sudokucam::scan
