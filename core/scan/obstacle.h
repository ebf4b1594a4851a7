#pragma once

#include "page/inspection.h"
#include "verdict/verdict.h"

namespace sudokucam::scan {

/// Why there is no answer.
enum class Obstacle {
    none,
    tooSmall,
    blurred,
    tooDark,
    partlyHidden,
    cluesClash,
    unclearDigits,
    unknownSymbols,
    unknownRule,
    severalSolutions,
    noSolution,
    filledIn
};

Obstacle findObstacle(const page::Inspection& inspection, const verdict::Verdict& verdict);

} // namespace sudokucam::scan
