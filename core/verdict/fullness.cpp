#include "verdict/fullness.h"

#include "verdict/cell_reading.h"

#include <algorithm>

namespace sudokucam::verdict {
namespace {

using digits::Evidence;
using puzzle::Cell;

constexpr int kFewestWritten = 18; // sure cells, where there is no bare one
constexpr int kFewestBareIfObscured = 12;
constexpr int kFewestCompleteCells = 27;
constexpr double kLegibleShare = 0.7;
constexpr double kCompleteShare = 0.82; // of the cells seen; blur and a light second weight lose some
constexpr int kMostFaintPerBare = 3;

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
    return inked >= kFewestCompleteCells && inked >= kCompleteShare * seen && sure >= kLegibleShare * seen;
}

bool hasRoomToWrite(const page::Reading& reading) {
    int bare = 0;
    int faint = 0;
    int written = 0;
    for (const Cell cell : reading.evidence.cells()) {
        const std::optional<Evidence>& seen = reading.evidence[cell];
        if (seen && seen->likeliest() == Evidence::kEmpty) {
            written += static_cast<int>(reading.handwriting[cell] > kSureMargin);
            const bool isInked = reading.inked[cell] || seen->margin() < kSureMargin;
            faint += static_cast<int>(isInked && reading.handwriting[cell] <= 0);
            bare += static_cast<int>(!isInked && reading.handwriting[cell] <= 0);
        }
    }
    // Glare or a cover can blank a few cells of a full grid.
    const int fewestBare = reading.isUnobscured ? 1 : kFewestBareIfObscured;
    return (bare >= fewestBare && kMostFaintPerBare * bare > faint) ||
           (written >= kFewestWritten && written > faint);
}

bool isPrintedInFull(const page::Reading& reading) {
    return !hasRoomToWrite(reading) && isLegiblyFull(reading);
}

} // namespace sudokucam::verdict
