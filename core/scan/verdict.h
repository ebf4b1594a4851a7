#pragma once

#include "puzzle/solver.h"
#include "scan/reading.h"
#include "scan/result.h"

namespace sudokucam::scan {

/// What a reading amounts to. The cells' paper and cover are left for the frame to fill in.
struct Verdict {
    Status status = Status::uncertain;
    puzzle::Rules rules = puzzle::Rules::classic;
    puzzle::PerCell<CellReading> cells;
    std::optional<puzzle::Board> solution;
    std::optional<puzzle::Clash> clash;
};

Verdict decide(const Reading& reading, puzzle::RulesChoice choice, puzzle::Effort effort);

} // namespace sudokucam::scan
