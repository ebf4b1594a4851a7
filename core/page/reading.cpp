#include "page/reading.h"

#include "mesh/statistics.h"

#include <vector>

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

bool Reading::mayHideAClue(puzzle::Cell cell) const {
    const std::optional<CellOdds>& seen = odds[cell];
    return !corrected[cell] &&
           (!evidence[cell] || (seen && seen->logOf(Kind::damaged) > -kThresholds.model.uncovered));
}

bool Reading::mayHideAClue() const {
    return std::ranges::any_of(odds.cells(), [&](puzzle::Cell cell) { return mayHideAClue(cell); });
}

std::optional<Reading> Reading::withoutTypedEntries() const {
    constexpr float kSure = kThresholds.model.sureEntry;
    std::vector<puzzle::Cell> typeset;
    for (const puzzle::Cell cell : odds.cells()) {
        const std::optional<CellOdds>& seen = odds[cell];
        if (!seen || (holds(cell, Kind::entry) && seen->oddsOf({Kind::entry}) > kSure) ||
            (holds(cell, Kind::empty) && seen->logOf(Kind::damaged) > -kSure)) {
            return std::nullopt;
        }
        if (!corrected[cell] && seen->writtenOdds < 0 && seen->logOf(Kind::entry) > -kSure) {
            typeset.push_back(cell);
        }
    }
    if (typeset.empty() || mayHideAClue()) {
        return std::nullopt;
    }
    Reading reading = *this;
    for (const puzzle::Cell cell : typeset) {
        CellOdds print = odds[cell].value();
        const float entry = print.logOf(Kind::entry);
        const float typed = -digits::logSum(std::array{0.F, print.writtenOdds});
        const float clue = digits::logSum(std::array{print.logOf(Kind::clue), entry + typed});
        print.kindLogs[static_cast<std::size_t>(Kind::clue)] = clue;
        print.kindLogs[static_cast<std::size_t>(Kind::entry)] =
            std::max(entry + typed + print.writtenOdds, clue - kSure);
        reading.set(cell, print);
    }
    return reading;
}

Reading Reading::waryOfEntries() const {
    std::vector<puzzle::Cell> clues;
    std::vector<float> entryLogs;
    for (const puzzle::Cell cell : odds.cells()) {
        if (holds(cell, Kind::clue) && !corrected[cell]) {
            clues.push_back(cell);
            entryLogs.push_back(odds[cell].value().logOf(Kind::entry));
        }
    }
    Reading reading = *this;
    const bool isPrinted = !hasWrittenClues();
    const float usual = clues.empty() ? 0 : mesh::median(entryLogs);
    for (const puzzle::Cell cell : clues) {
        CellOdds doubted = odds[cell].value();
        float& entry = doubted.kindLogs[static_cast<std::size_t>(Kind::entry)];
        entry = std::max(entry, std::min(entry + kThresholds.model.oddClueDoubt * (entry - usual),
                                         -kThresholds.model.sureEntry));
        if (isPrinted && doubted.writtenLook) {
            entry = std::max(entry, *doubted.writtenLook - kThresholds.model.beyondLook);
        }
        reading.set(cell, doubted);
    }
    return reading;
}

bool Reading::hasWrittenClues() const {
    const auto isWrittenClue = [](const std::optional<CellOdds>& seen) {
        return seen && seen->likeliest() == Kind::clue && seen->writtenOdds > 0;
    };
    return 2 * std::ranges::count_if(odds, isWrittenClue) > count(Kind::clue);
}

} // namespace sudokucam::page
