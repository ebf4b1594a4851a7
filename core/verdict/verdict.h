#pragma once

#include "page/reading.h"
#include "puzzle/clash.h"
#include "solve/solver.h"
#include "verdict/cell_reading.h"

namespace sudokucam::verdict {

enum class Status {
    solved,     ///< Read with confidence, and exactly one solution.
    multiple,   ///< Read with confidence; several solutions.
    unsolvable, ///< Read with confidence; no solution.
    uncertain,  ///< Not read well enough to answer.
    complete    ///< Printed in full, such as yesterday's answer.
};

/// What a reading amounts to. The cells' paper and cover are left for the frame to fill in.
struct Verdict {
    Status status = Status::uncertain;
    puzzle::Layout layout;
    puzzle::PerCell<CellReading> cells;
    std::optional<puzzle::Board> solution;
    std::optional<puzzle::Clash> clash;
};

Verdict decide(const page::Reading& reading, puzzle::RulesChoice choice, solve::Effort effort);

} // namespace sudokucam::verdict
