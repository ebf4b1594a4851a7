#pragma once

#include "arguments.h"
#include "console.h"

namespace sudokucam::cli {

ExitStatus run(const SolveCommand& command);

} // namespace sudokucam::cli
