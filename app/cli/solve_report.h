#pragma once

#include "arguments.h"
#include "notation/text_item.h"
#include "solve/solver.h"

namespace sudokucam::cli {

/// What `solve` prints for a puzzle, with its line break. `item` has a board.
std::string solveReport(const notation::TextItem& item, const solve::RuledResult& solved,
                        const SolveCommand& command);

/// The same for text that is no puzzle.
std::string invalidReport(const QString& message, const SolveCommand& command);

} // namespace sudokucam::cli
