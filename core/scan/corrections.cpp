#include "scan/corrections.h"
#include "scan/thresholds.h"

#include <algorithm>

namespace sudokucam::scan {
namespace {

void forceClue(puzzle::Cell cell, puzzle::Digit digit, page::Reading& reading) {
    const page::CellOdds bare = page::certainly(page::Kind::empty, 0, reading.digitCount());
    const page::CellOdds seen = reading.odds[cell].value_or(bare);
    // If the user says there is no clue, the ink may be an entry, unless it was read as a sure clue.
    const bool isPlayers = seen.withoutClue().oddsOf({page::Kind::empty, page::Kind::damaged}) < 0 &&
                           seen.oddsOf({page::Kind::clue}) < page::kThresholds.network.sure;
    const page::CellOdds noClue = isPlayers ? seen.withoutClue() : bare;
    const page::CellOdds odds = page::certainly(digit.isBlank() ? page::Kind::empty : page::Kind::clue,
                                                digit.value(), reading.digitCount());
    reading.odds[cell] = digit.isBlank() ? noClue : odds;
    reading.evidence[cell] = odds.clueEvidence();
}

} // namespace

void applyCorrections(const Edits& edits, page::Reading& reading) {
    reading.statedLayout = edits.layout;
    for (const puzzle::Cell cell : edits.clues.cells()) {
        if (const std::optional<puzzle::Digit> digit = edits.clues[cell]) {
            forceClue(cell, *digit, reading);
            reading.corrected[cell] = true;
        }
    }
}

std::optional<verdict::Verdict> vouchedAnswer(const Edits& edits, puzzle::RulesChoice rules,
                                              page::Reading reading) {
    if (!edits.vouched) {
        return std::nullopt;
    }
    // Unlike corrected cells, vouched cells are still checked against each frame.
    for (const puzzle::Cell cell : edits.vouched->cells()) {
        forceClue(cell, (*edits.vouched)[cell], reading);
    }
    reading.whole.foreignSymbols = page::PageOdds::kNo;
    solve::BudgetedSolver solver(solve::Effort::live);
    solver.refill(kThresholds.tracks.untrackedSolving);
    verdict::Verdict answer = verdict::decide(reading, rules, solver);
    answer.isVouched = true;
    return answer.solution ? std::optional(answer) : std::nullopt;
}

bool matchesEdits(const verdict::Verdict& verdict, const Edits& edits) {
    if (verdict.isVouched && !(edits.vouched && std::ranges::equal(verdict.cells, *edits.vouched, {},
                                                                   &verdict::CellReading::digit))) {
        return false;
    }
    return edits.layout == (verdict.isLayoutStated ? std::optional(verdict.layout) : std::nullopt) &&
           std::ranges::all_of(edits.clues.cells(), [&](puzzle::Cell cell) {
               const verdict::CellReading& read = verdict.cells[cell];
               return edits.clues[cell] == (read.corrected ? std::optional(read.digit) : std::nullopt);
           });
}

} // namespace sudokucam::scan
