#pragma once

#include "page/inspection.h"
#include "scan/result.h"

namespace sudokucam::scan {

/// The result's entry for a grid. An answer's print is sampled unless one is given.
Puzzle report(const page::Inspection& inspection, const verdict::Verdict& verdict, const Tracing& tracing,
              std::shared_ptr<const PrintSample> print = {});

} // namespace sudokucam::scan
