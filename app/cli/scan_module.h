#pragma once

#include "arguments.h"
#include "console.h"

/// The way into the module, which starts Qt and scans.
extern "C" sudokucam::cli::ExitStatus sudokucamScan(const sudokucam::cli::ScanCommand& command, char** argv);

namespace sudokucam::cli {

/// Calls that, after loading the module where it is not linked in.
ExitStatus loadAndScan(const ScanCommand& command, char** argv);

} // namespace sudokucam::cli
