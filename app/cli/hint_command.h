#pragma once

#include "arguments.h"
#include "console.h"

namespace sudokucam::cli {

ExitStatus run(const HintCommand& command);

} // namespace sudokucam::cli
