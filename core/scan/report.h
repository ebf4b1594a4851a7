#pragma once

#include "page/inspection.h"
#include "scan/result.h"

namespace sudokucam::scan {

/// Builds a grid's entry in the result. For a solved grid, the print is sampled unless `print` is given.
Puzzle report(const page::Inspection& inspection, const verdict::Verdict& verdict, const Tracing& tracing,
              std::shared_ptr<const PrintSample> print = {});

} // namespace sudokucam::scan
