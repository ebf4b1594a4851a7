#pragma once

#include "page/inspection.h"
#include "scan/result.h"

namespace sudokucam::scan {

/// The result's entry for a grid. The mesh is upright.
Puzzle report(const mesh::Mesh& mesh, const page::Inspection& inspection, const verdict::Verdict& verdict,
              const Tracing& tracing);

} // namespace sudokucam::scan
