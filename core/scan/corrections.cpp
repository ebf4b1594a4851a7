#include "scan/corrections.h"
#include "scan/thresholds.h"

#include <algorithm>

namespace sudokucam::scan {
namespace {

using puzzle::Corrections;

Corrections correctionsFor(const Request& request, PuzzleId id, int side) {
    const auto entry = request.corrections.find(id);
    return entry == request.corrections.end() || entry->second.side() != side ? Corrections(side)
                                                                              : entry->second;
}

std::optional<puzzle::Layout> layoutFor(const Request& request, PuzzleId id, int side) {
    const auto entry = request.layouts.find(id);
    return entry == request.layouts.end() || entry->second.side() != side ? std::nullopt
                                                                          : std::optional(entry->second);
}

void dictate(puzzle::Cell cell, puzzle::Digit digit, page::Reading& reading) {
    const page::CellOdds bare = page::certainly(page::Kind::empty, 0, reading.digitCount());
    const page::CellOdds seen = reading.odds[cell].value_or(bare);
    // What was taken for a clue, and is none, may well be an entry, unless it left no doubt.
    const bool isPlayers = seen.withoutClue().oddsOf({page::Kind::empty, page::Kind::damaged}) < 0 &&
                           seen.oddsOf({page::Kind::clue}) < page::kThresholds.network.sure;
    const page::CellOdds noClue = isPlayers ? seen.withoutClue() : bare;
    const page::CellOdds odds = page::certainly(digit.isBlank() ? page::Kind::empty : page::Kind::clue,
                                                digit.value(), reading.digitCount());
    reading.odds[cell] = digit.isBlank() ? noClue : odds;
    reading.evidence[cell] = odds.clueEvidence();
}

} // namespace

void applyCorrections(const Request& request, PuzzleId id, page::Reading& reading) {
    reading.statedLayout = layoutFor(request, id, reading.side());
    const Corrections corrections = correctionsFor(request, id, reading.side());
    for (const puzzle::Cell cell : corrections.cells()) {
        if (const std::optional<puzzle::Digit> digit = corrections[cell]) {
            dictate(cell, *digit, reading);
            reading.corrected[cell] = true;
        }
    }
}

std::optional<verdict::Verdict> vouchedAnswer(const Request& request, PuzzleId id, page::Reading reading) {
    const auto clues = request.vouched.find(id);
    if (clues == request.vouched.end() || clues->second.side() != reading.side()) {
        return std::nullopt;
    }
    // Unlike corrected cells, these go on being compared with each frame.
    for (const puzzle::Cell cell : clues->second.cells()) {
        dictate(cell, clues->second[cell], reading);
    }
    reading.whole.foreignSymbols = page::PageOdds::kNo;
    solve::RationedSolver solver(solve::Effort::live);
    solver.refill(kThresholds.tracks.untrackedSolving);
    verdict::Verdict answer = verdict::decide(reading, request.options.rules, solver);
    answer.isVouched = true;
    return answer.solution ? std::optional(answer) : std::nullopt;
}

bool heedsCorrections(const verdict::Verdict& verdict, const Request& request, PuzzleId id) {
    if (const auto clues = request.vouched.find(id);
        verdict.isVouched &&
        (clues == request.vouched.end() ||
         !std::ranges::equal(verdict.cells, clues->second, {}, &verdict::CellReading::digit))) {
        return false;
    }
    const Corrections corrections = correctionsFor(request, id, verdict.cells.side());
    return layoutFor(request, id, verdict.cells.side()) ==
               (verdict.isLayoutStated ? std::optional(verdict.layout) : std::nullopt) &&
           std::ranges::all_of(corrections.cells(), [&](puzzle::Cell cell) {
               const verdict::CellReading& read = verdict.cells[cell];
               return corrections[cell] == (read.corrected ? std::optional(read.digit) : std::nullopt);
           });
}

} // namespace sudokucam::scan
