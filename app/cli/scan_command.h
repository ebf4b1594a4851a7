#pragma once

#include "arguments.h"
#include "console.h"

namespace sudokucam::cli {

ExitStatus run(const ScanCommand& command);

} // namespace sudokucam::cli
