#include "verdict/fullness.h"

#include "verdict/thresholds.h"

namespace sudokucam::verdict {

bool isPrintedInFull(const page::Reading& reading) {
    int inView = 0;
    int bare = 0;
    for (const puzzle::Cell cell : reading.odds.cells()) {
        inView += static_cast<int>(reading.isClear[cell] || reading.evidence[cell]);
        bare += static_cast<int>(reading.holds(cell, page::Kind::empty));
    }
    // Where nothing is in the way, even one bare cell is there to be filled in.
    const int printed = reading.count(page::Kind::clue);
    return printed >= kThresholds.fullness.fewestCells &&
           printed >= kThresholds.fullness.printedShare * inView && !(reading.isUnobscured && bare > 0);
}

} // namespace sudokucam::verdict
