#include "page/reading.h"

#include <cmath>
#include <vector>

namespace sudokucam::page {

void PageOdds::blendIn(const PageOdds& other, float share) {
    for (float PageOdds::*each : {&PageOdds::diagonals, &PageOdds::windows, &PageOdds::unknownRule,
                                  &PageOdds::foreignSymbols, &PageOdds::screen}) {
        this->*each = std::lerp(this->*each, other.*each, share);
    }
}

void Reading::set(puzzle::Cell cell, const CellOdds& cellOdds) {
    odds[cell] = cellOdds;
    evidence[cell] =
        cellOdds.likeliest() == Kind::damaged ? std::nullopt : std::optional(cellOdds.clueEvidence());
}

bool Reading::holds(puzzle::Cell cell, Kind kind) const {
    const std::optional<CellOdds>& seen = odds[cell];
    return seen && seen->likeliest() == kind;
}

std::vector<puzzle::Cell> Reading::cellsHolding(Kind kind) const {
    std::vector<puzzle::Cell> cells;
    std::ranges::copy_if(odds.cells(), std::back_inserter(cells),
                         [&](puzzle::Cell cell) { return holds(cell, kind); });
    return cells;
}

bool Reading::mayHideAClue(puzzle::Cell cell) const {
    const std::optional<CellOdds>& seen = odds[cell];
    return !corrected[cell] &&
           (!evidence[cell] || (seen && seen->logOf(Kind::damaged) > -kThresholds.network.uncovered));
}

bool Reading::mayHideAClue() const {
    return std::ranges::any_of(odds.cells(), [&](puzzle::Cell cell) { return mayHideAClue(cell); });
}

std::optional<Reading> Reading::withUnsureDigitsAs(Kind kind) const {
    constexpr float kSure = kThresholds.network.sure;
    const float sign = kind == Kind::clue ? 1 : -1;
    Reading reading = *this;
    bool hasChanged = false;
    for (const puzzle::Cell cell : odds.cells()) {
        const std::optional<CellOdds>& seen = odds[cell];
        const float forKind = seen ? sign * (seen->logOf(Kind::clue) - seen->logOf(Kind::entry)) : 0;
        if (seen && !corrected[cell] && forKind > -kSure) {
            reading.set(cell, seen->towardsClue(sign * 2 * kSure));
            hasChanged |= forKind < 2 * kSure && seen->oddsOf({Kind::clue, Kind::entry}) > 0;
        }
    }
    return hasChanged && !mayHideAClue() ? std::optional(reading) : std::nullopt;
}

bool Reading::hasSureEntry() const {
    return std::ranges::any_of(odds, [](const std::optional<CellOdds>& seen) {
        return seen && seen->oddsOf({Kind::entry}) > kThresholds.network.sure;
    });
}

bool Reading::tellsEntriesFromClues() const {
    return !hasWrittenClues() && ((whole.screen < 0 && !isDigital) || hasSureEntry());
}

bool Reading::hasWrittenClues() const {
    const auto isWrittenClue = [](const std::optional<CellOdds>& seen) {
        return seen && seen->likeliest() == Kind::clue && seen->writtenOdds > 0;
    };
    return 2 * std::ranges::count_if(odds, isWrittenClue) > count(Kind::clue);
}

} // namespace sudokucam::page
