#include "verdict/cell_reading.h"

#include "verdict/thresholds.h"

namespace sudokucam::verdict {

CellReading readCell(const std::optional<digits::Evidence>& evidence) {
    CellReading read;
    if (evidence) {
        read.digit = puzzle::Digit(evidence->likeliest());
        read.confidence = evidence->probability(evidence->likeliest());
        read.doubtful = evidence->margin() < kThresholds.cell.sureMargin;
        if (evidence->margin() >= kThresholds.cell.readableMargin) {
            read.content = read.digit.isBlank() ? Content::empty : Content::clue;
        }
    }
    return read;
}

puzzle::SeenClues seenClues(const puzzle::PerCell<CellReading>& cells) {
    puzzle::SeenClues seen(cells.side());
    std::ranges::transform(cells, seen.begin(), [](const CellReading& cell) {
        return puzzle::SeenClue{cell.content == Content::clue ? cell.digit : puzzle::Digit(),
                                cell.content != Content::unknown};
    });
    return seen;
}

} // namespace sudokucam::verdict
