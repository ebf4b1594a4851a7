#include "verdict/verdict.h"

#include "page/clue_priors.h"
#include "puzzle/layout_edits.h"
#include "verdict/cell_reading.h"
#include "verdict/fullness.h"
#include "verdict/questions.h"
#include "verdict/rivals.h"
#include "verdict/thresholds.h"

#include <algorithm>
#include <utility>

namespace sudokucam::verdict {
namespace {

using digits::Evidence;
using puzzle::Board;
using puzzle::Cell;
using puzzle::Digit;
using puzzle::Layout;
using puzzle::RulesChoice;

/// Whether every cell is seen, and the reading as a whole is more likely right than not.
bool isReadWell(const page::GridEvidence& evidence) {
    float allRight = 1;
    for (const std::optional<Evidence>& cell : evidence) {
        allRight *= cell ? cell->probability(cell->likeliest()) : 0;
    }
    return allRight > 0.5F;
}

/// More clashes than a misprint explains mean that the clues are symbols of another script.
bool clashTooOften(const Board& clues, const Layout& layout) {
    return static_cast<float>(std::ranges::count(puzzle::clashingCells(clues, layout), true)) >
           kThresholds.page.misprintedShare * static_cast<float>(puzzle::countDigits(clues));
}

/// Of the two readings that fit the solution, the likelier: its digit, or an empty cell.
Digit fittingClue(const Evidence& seen, Digit answer) {
    return seen.cost(answer.value()) < seen.cost(Evidence::kEmpty) ? answer : Digit();
}

/// Drops each clue that is likelier to be the player's entry, if the solution stays unique without it.
void dropNeedlessClues(Verdict& verdict, const page::Reading& reading, solve::BudgetedSolver& solver) {
    Board clues(verdict.layout.side());
    std::ranges::transform(verdict.cells, clues.begin(), &CellReading::digit);
    for (const Cell cell : verdict.layout.cells()) {
        const std::optional<Evidence>& seen = reading.evidence[cell];
        if (clues[cell].isBlank() || !seen || seen->cost(Evidence::kEmpty) > 0 ||
            reading.odds[cell].value().withoutClue().likeliest() != page::Kind::entry) {
            continue;
        }
        const Digit clue = std::exchange(clues[cell], Digit());
        if (solver.solve(clues, verdict.layout).outcome == solve::Outcome::unique) {
            verdict.cells[cell].content = Content::empty;
            verdict.cells[cell].digit = {};
        } else {
            clues[cell] = clue;
        }
    }
}

void adopt(Verdict& verdict, const page::Reading& reading, const Answer& answer) {
    verdict.status = Status::solved;
    verdict.layout = answer.layout;
    verdict.solution = answer.solution;
    for (const Cell cell : answer.layout.cells()) {
        if (const std::optional<Evidence>& seen = reading.evidence[cell]) {
            CellReading& read = verdict.cells[cell];
            read.digit = fittingClue(*seen, answer.solution[cell]);
            read.content = read.digit.isBlank() ? Content::empty : Content::clue;
            read.confidence = seen->probability(read.digit.value());
            read.repaired = read.digit.value() != seen->likeliest();
        }
    }
}

bool hasAnswerWithDiagonals(const page::Reading& reading, const Layout& layout,
                            solve::BudgetedSolver& solver) {
    const std::optional<Layout> crossed = puzzle::withDiagonals(layout);
    return crossed &&
           solver.solve(likeliestClues(reading.evidence), *crossed).outcome == solve::Outcome::unique &&
           unrivalledAnswer(reading.evidence, {{{*crossed}}}, solver);
}

/// Where entries cannot be told from clues, a wrong entry can stand in for a hidden clue. So the cells that
/// may hide one forbid an answer until the user has said what they hold.
std::vector<Cell> cellsForbiddingAnswer(const page::Reading& reading, const Layout& layout) {
    std::vector<Cell> hidden;
    if (!reading.tellsEntriesFromClues()) {
        std::ranges::copy_if(layout.cells(), std::back_inserter(hidden),
                             [&](Cell cell) { return reading.mayHideAClue(cell); });
    }
    return hidden;
}

void ask(Verdict& verdict, std::vector<Cell> cells) {
    verdict.questions = std::move(cells);
    for (const Cell cell : verdict.questions) {
        verdict.cells[cell].doubtful = true;
    }
}

/// A full grid has nothing to solve, but it may hold a mistake. `layout` has only the rules that are sure.
void judgeFullGrid(Verdict& verdict, const page::Reading& reading, const Layout& layout) {
    const Board sure = surelyReadDigits(reading);
    verdict.clash = puzzle::findClash(sure, layout);
    if (!verdict.clash) {
        verdict.status = Status::complete;
        return;
    }
    verdict.status = clashTooOften(sure, layout) ? Status::uncertain : Status::unsolvable;
    for (const Cell cell : {verdict.clash->first, verdict.clash->second}) {
        verdict.cells[cell].content = Content::clue;
        verdict.cells[cell].digit = sure[cell];
    }
}

/// The page's layout if it is beyond doubt, and otherwise only rows and columns.
Layout surestLayout(std::span<const LayoutReadings> candidates, int side) {
    if (!candidates.empty() && candidates.back().horizon >= kThresholds.rivals.margin &&
        std::ranges::count_if(candidates.front().layouts, [](const WeighedLayout& other) {
            return other.cost < kThresholds.rivals.margin;
        }) == 1) {
        return candidates.back().layouts.front().layout;
    }
    return side == puzzle::kLargestSide ? puzzle::usualLayout(side) : puzzle::latinSquare(side);
}

/// Works out why there is no answer: doubtful cells, a faulty puzzle, or an unknown rule.
void explainRefusal(Verdict& verdict, const page::Reading& reading, const Layout& loosest,
                    solve::BudgetedSolver& solver) {
    Board sureClues = likeliestClues(reading.evidence);
    const solve::Outcome outcome = solver.solve(sureClues, verdict.layout).outcome;
    for (const Cell cell : sureClues.cells()) {
        sureClues[cell] = verdict.cells[cell].content == Content::clue ? sureClues[cell] : Digit();
    }
    const bool isWellRead = isReadWell(reading.evidence);
    Board named = isWellRead ? sureClues : surelyReadDigits(reading);
    std::ranges::transform(named, sureClues, named.begin(),
                           [](Digit a, Digit b) { return a == b ? a : Digit(); });
    verdict.clash = puzzle::findClash(named, loosest);
    if (!verdict.hasUnknownRule) {
        ask(verdict, cellsToAskAbout(reading.evidence, verdict.layout, solver));
    }
    if (!verdict.questions.empty()) {
        return;
    }
    if (!verdict.hasUnknownRule && outcome != solve::Outcome::unique && outcome != solve::Outcome::gaveUp &&
        isWellRead && !clashTooOften(sureClues, loosest)) {
        verdict.status = outcome == solve::Outcome::multiple ? Status::multiple : Status::unsolvable;
    }
    verdict.suggestsDiagonals = (verdict.status == Status::multiple || verdict.hasUnknownRule) &&
                                hasAnswerWithDiagonals(reading, verdict.layout, solver);
}

/// A verdict without an answer, with each cell read from its own evidence.
Verdict blankVerdict(const page::Reading& reading, std::span<const LayoutReadings> candidates) {
    Verdict verdict;
    verdict.isLayoutRead = !candidates.empty();
    verdict.layout = verdict.isLayoutRead ? candidates.front().layouts.front().layout : roughLayout(reading);
    verdict.isLayoutStated = reading.statedLayout.has_value();
    verdict.alphabet = reading.alphabet.value_or(verdict.alphabet);
    verdict.cells = puzzle::PerCell<CellReading>(reading.side());
    std::ranges::fill(verdict.cells, CellReading{Content::gap});
    for (const Cell cell : verdict.layout.cells()) {
        verdict.cells[cell] = readCell(reading.evidence[cell]);
        verdict.cells[cell].corrected = reading.corrected[cell];
    }
    verdict.hasWrittenClues = reading.hasWrittenClues();
    return verdict;
}

std::optional<Answer> findAnswer(const page::Reading& reading, std::span<const LayoutReadings> candidates,
                                 solve::BudgetedSolver& solver) {
    const HiddenClues hidden = reading.mayHideAClue() ? HiddenClues::possible : HiddenClues::none;

    for (const LayoutReadings& layouts : candidates) {
        if (std::optional<Answer> answer = unrivalledAnswer(reading.evidence, layouts, solver, hidden)) {
            return answer;
        }
    }
    return std::nullopt;
}

Verdict judgeClues(const page::Reading& reading, std::span<const LayoutReadings> candidates,
                   solve::BudgetedSolver& solver) {
    Verdict verdict = blankVerdict(reading, candidates);

    if (isPrintedInFull(reading)) {
        judgeFullGrid(verdict, reading, surestLayout(candidates, reading.side()));
        return verdict;
    }
    if (const std::optional<Answer> answer = findAnswer(reading, candidates, solver)) {
        ask(verdict, cellsForbiddingAnswer(reading, answer->layout));
        if (verdict.questions.empty()) {
            adopt(verdict, reading, *answer);
            dropNeedlessClues(verdict, reading, solver);
        }
        return verdict;
    }
    verdict.hasUnknownRule = reading.whole.unknownRule > 0;
    // Where the layout is in doubt, nothing is known of the puzzle.
    if (!candidates.empty() && candidates.front().horizon >= kThresholds.rivals.margin) {
        explainRefusal(verdict, reading, candidates.back().layouts.front().layout, solver);
    }
    return verdict;
}

} // namespace

bool isSameAnswer(const Verdict& a, const Verdict& b) {
    // Two puzzles can share a solution.
    return a.solution == b.solution &&
           puzzle::isSamePuzzle(puzzle::withCages(puzzle::matchClues(seenClues(a.cells), seenClues(b.cells)),
                                                  a.layout, b.layout),
                                puzzle::Misreadings::few);
}

Verdict decide(const page::Reading& reading, RulesChoice choice, solve::BudgetedSolver& solver) {
    const page::Reading adjusted = page::withCluePriors(reading);
    const std::vector<LayoutReadings> candidates = layoutsToTry(adjusted, choice);

    if (adjusted.whole.foreignSymbols > 0) {
        Verdict unread = blankVerdict(adjusted, candidates);
        for (const Cell cell : adjusted.cellsHolding(page::Kind::clue)) {
            unread.cells[cell] = {};
        }
        return unread;
    }
    // Right entries cannot change a proper puzzle's solution, and a wrong one added to all its clues leaves
    // no solution. So digits that may be entries can safely be tried as clues. On paper, doing so also
    // reveals a printed solution.
    const std::optional<page::Reading> asClues = adjusted.withUnsureDigitsAs(page::Kind::clue);
    const bool isPrinted = asClues && adjusted.whole.screen < 0 && isPrintedInFull(*asClues);
    Verdict verdict = judgeClues(isPrinted ? *asClues : adjusted, candidates, solver);
    // The unsure digits can also all be left out, since fewer clues never change a solution.
    for (const std::optional<page::Reading>& other :
         {asClues, adjusted.withUnsureDigitsAs(page::Kind::entry)}) {
        const bool isOpen = other && !isPrinted && !verdict.solution && verdict.status != Status::complete;
        if (const std::optional<Answer> answer =
                isOpen ? findAnswer(*other, candidates, solver) : std::nullopt) {
            verdict = blankVerdict(adjusted, candidates);
            adopt(verdict, *other, *answer);
            dropNeedlessClues(verdict, adjusted, solver);
        }
    }
    readAttempts(verdict, adjusted);
    return verdict;
}

void readAttempts(Verdict& verdict, const page::Reading& reading) {
    for (const Cell cell : verdict.layout.cells()) {
        const std::optional<page::CellOdds>& odds = reading.odds[cell];
        CellReading& read = verdict.cells[cell];
        if (!read.digit.isBlank() || verdict.status == Status::complete) {
            read.attempt = {};
        } else if (odds) {
            read.attempt = readAttempt(*odds, verdict.solution ? (*verdict.solution)[cell] : Digit());
        } else {
            read.attempt = {page::Kind::damaged};
        }
    }
}

} // namespace sudokucam::verdict
