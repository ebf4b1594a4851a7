#include "page/reading.h"

namespace sudokucam::page {

void Reading::set(puzzle::Cell cell, const CellOdds& cellOdds) {
    odds[cell] = cellOdds;
    evidence[cell] =
        cellOdds.likeliest() == Kind::damaged ? std::nullopt : std::optional(cellOdds.clueEvidence());
}

bool Reading::holds(puzzle::Cell cell, Kind kind) const {
    const std::optional<CellOdds>& seen = odds[cell];
    return seen && seen->likeliest() == kind;
}

int Reading::count(Kind kind) const {
    return static_cast<int>(
        std::ranges::count_if(odds.cells(), [&](puzzle::Cell cell) { return holds(cell, kind); }));
}

bool Reading::hasWrittenClues() const {
    const auto isWrittenClue = [](const std::optional<CellOdds>& seen) {
        return seen && seen->likeliest() == Kind::clue && seen->writtenOdds > 0;
    };
    return 2 * std::ranges::count_if(odds, isWrittenClue) > count(Kind::clue);
}

} // namespace sudokucam::page
