#include "verdict/fullness.h"

#include "verdict/cell_reading.h"
#include "verdict/thresholds.h"

#include <algorithm>

namespace sudokucam::verdict {
namespace {

using digits::Evidence;
using puzzle::Cell;

} // namespace

bool isLegiblyFull(const page::Reading& reading) {
    int seen = 0;
    int sure = 0;
    for (const Cell cell : reading.evidence.cells()) {
        seen += static_cast<int>(reading.evidence[cell].has_value());
        sure += static_cast<int>(reading.wellFormed[cell] ||
                                 readCell(reading.evidence[cell]).content == Content::clue);
    }
    const auto inked = std::count(reading.inked.begin(), reading.inked.end(), true);
    return inked >= kThresholds.fullness.fewestCompleteCells &&
           inked >= kThresholds.fullness.completeShare * seen &&
           sure >= kThresholds.fullness.legibleShare * seen;
}

bool hasRoomToWrite(const page::Reading& reading) {
    int bare = 0;
    int faint = 0;
    int written = 0;
    for (const Cell cell : reading.evidence.cells()) {
        const std::optional<Evidence>& seen = reading.evidence[cell];
        if (seen && seen->likeliest() == Evidence::kEmpty) {
            written += static_cast<int>(reading.handwriting[cell] > kThresholds.cell.sureMargin);
            const bool isInked = reading.inked[cell] || seen->margin() < kThresholds.cell.sureMargin;
            faint += static_cast<int>(isInked && reading.handwriting[cell] <= 0);
            bare += static_cast<int>(!isInked && reading.handwriting[cell] <= 0);
        }
    }
    // Glare or a cover can blank a few cells of a full grid.
    const int fewestBare = reading.isUnobscured ? 1 : kThresholds.fullness.fewestBareIfObscured;
    return (bare >= fewestBare && kThresholds.fullness.mostFaintPerBare * bare > faint) ||
           (written >= kThresholds.fullness.fewestWritten && written > faint);
}

bool isPrintedInFull(const page::Reading& reading) {
    return !hasRoomToWrite(reading) && isLegiblyFull(reading);
}

} // namespace sudokucam::verdict
