#include "verdict/cell_reading.h"

#include "verdict/thresholds.h"

namespace sudokucam::verdict {

puzzle::Tally tallyOf(const puzzle::PerCell<CellReading>& cells) {
    puzzle::Tally tally;
    for (const CellReading& cell : cells) {
        if (cell.attempt.isEntry()) {
            tally.addEntry(cell.attempt.grade);
        } else if (cell.content != Content::clue && cell.content != Content::gap) {
            ++(cell.content == Content::unknown || cell.attempt.kind == page::Kind::damaged ? tally.unseen
                                                                                            : tally.open);
        }
    }

    return tally;
}

CellReading readCell(const std::optional<digits::Evidence>& evidence) {
    CellReading read;
    if (evidence) {
        read.digit = puzzle::Digit(evidence->likeliest());
        read.confidence = evidence->probability(evidence->likeliest());
        read.doubtful = evidence->margin() < page::kThresholds.network.sure;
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
