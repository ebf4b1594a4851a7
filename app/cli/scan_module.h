#pragma once

#include "arguments.h"
#include "console.h"

/// The scan module's entry point, which starts Qt and runs the command.
extern "C" sudokucam::cli::ExitStatus sudokucamScan(const sudokucam::cli::ScanCommand& command, char** argv);

namespace sudokucam::cli {

/// Calls sudokucamScan, after loading the module on systems where it is not linked in.
ExitStatus loadAndScan(const ScanCommand& command, char** argv);

} // namespace sudokucam::cli
