#include "verdict/cell_reading.h"

#include "verdict/thresholds.h"

namespace sudokucam::verdict {

Tally tallyOf(const puzzle::PerCell<CellReading>& cells) {
    Tally tally;
    bool isGraded = false;
    for (const CellReading& cell : cells) {
        if (cell.attempt.isEntry()) {
            ++tally.entries;
            tally.wrong += static_cast<int>(cell.attempt.grade == Grade::wrong);
            tally.unreadable += static_cast<int>(cell.attempt.grade == Grade::unsure);
            isGraded |= cell.attempt.grade != Grade::none;
        } else if (cell.content != Content::clue && cell.content != Content::gap) {
            ++(cell.content == Content::unknown || cell.attempt.kind == page::Kind::damaged ? tally.unseen
                                                                                            : tally.open);
        }
    }
    if (isGraded) {
        const Check faultless = tally.unreadable + tally.unseen == 0 ? Check::correct : Check::unsure;
        tally.check = tally.wrong > 0 ? Check::mistakes : faultless;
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
