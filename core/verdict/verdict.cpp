#include "verdict/verdict.h"

#include "verdict/cell_reading.h"
#include "verdict/fullness.h"
#include "verdict/rivals.h"
#include "verdict/thresholds.h"

#include <algorithm>

namespace sudokucam::verdict {
namespace {

using digits::Evidence;
using puzzle::Board;
using puzzle::Cell;
using puzzle::Digit;
using puzzle::Layout;
using puzzle::RulesChoice;

bool isAllSure(const page::GridEvidence& evidence) {
    return std::all_of(evidence.begin(), evidence.end(), [](const auto& cell) {
        return cell && cell->margin() >= kThresholds.cell.sureMargin;
    });
}

/// Of the two readings that fit the solution, the likelier: its digit, or an empty cell.
Digit fittingClue(const Evidence& seen, Digit answer) {
    return seen.cost(answer.value()) < seen.cost(Evidence::kEmpty) ? answer : Digit();
}

void adopt(Verdict& verdict, const page::Reading& reading, const Board& solution, const Layout& layout) {
    verdict.status = Status::solved;
    verdict.layout = layout;
    verdict.solution = solution;
    for (const Cell cell : reading.evidence.cells()) {
        if (const std::optional<Evidence>& seen = reading.evidence[cell]) {
            CellReading& read = verdict.cells[cell];
            read.digit = fittingClue(*seen, solution[cell]);
            read.content = read.digit.isBlank() ? Content::empty : Content::clue;
            read.confidence = seen->probability(read.digit.value());
            read.repaired = read.digit.value() != seen->likeliest();
        }
    }
}

/// The sure print must do alone: a wrong pen digit can give one solution to a puzzle that has lost a clue.
std::optional<Board> solutionOfPrint(const page::Reading& reading, const Layout& layout,
                                     solve::Effort effort) {
    const std::optional<Board> solution = unrivalledSolution(reading.evidence, layout, effort);
    if (!solution) {
        return std::nullopt;
    }
    Board print(layout.side());
    for (const Cell cell : reading.evidence.cells()) {
        const std::optional<Evidence>& seen = reading.evidence[cell];
        if (seen && !reading.mayBeEntry(cell)) {
            print[cell] = fittingClue(*seen, (*solution)[cell]);
        }
    }
    return solve::solve(print, layout, effort).outcome == solve::Outcome::unique ? solution : std::nullopt;
}

std::vector<Layout> layoutsToTry(RulesChoice choice, bool diagonalsMarked) {
    if (choice == RulesChoice::diagonal) {
        return {Layout::diagonal()};
    }
    if (choice == RulesChoice::automatic && diagonalsMarked) {
        return {Layout::diagonal(), Layout::classic()};
    }
    return {Layout::classic()};
}

Verdict judgeClues(const page::Reading& reading, RulesChoice choice, solve::Effort effort) {
    const page::GridEvidence& evidence = reading.evidence;
    const std::vector<Layout> candidates = layoutsToTry(choice, reading.diagonalsMarked);
    Verdict verdict;
    verdict.layout = candidates.front();
    for (const Cell cell : verdict.layout.cells()) {
        verdict.cells[cell] = readCell(evidence[cell]);
        verdict.cells[cell].corrected = reading.corrected[cell];
    }
    verdict.hasWrittenClues = reading.hasWrittenClues();
    if (isPrintedInFull(reading)) {
        verdict.status = Status::complete;
        return verdict;
    }
    for (const Layout& layout : candidates) {
        if (const std::optional<Board> solution = solutionOfPrint(reading, layout, effort)) {
            adopt(verdict, reading, *solution, layout);
            return verdict;
        }
    }
    const Board clues = likeliestClues(evidence);
    verdict.clash = puzzle::findClash(clues, candidates.back());
    if (!isAllSure(evidence)) {
        return verdict;
    }
    const solve::Outcome outcome = solve::solve(clues, verdict.layout, effort).outcome;
    if (outcome == solve::Outcome::unsolvable) {
        verdict.status = Status::unsolvable;
    } else if (outcome == solve::Outcome::multiple) {
        verdict.status = Status::multiple;
        // Lost clues can fake a diagonal puzzle, so an unmarked one must be read whole and without repair.
        if (choice == RulesChoice::automatic && !reading.diagonalsMarked && reading.isUnobscured &&
            solve::solve(clues, Layout::diagonal(), effort).outcome == solve::Outcome::unique) {
            if (const std::optional<Board> solution = solutionOfPrint(reading, Layout::diagonal(), effort)) {
                adopt(verdict, reading, *solution, Layout::diagonal());
            }
        }
    }
    return verdict;
}

} // namespace

Verdict decide(const page::Reading& reading, RulesChoice choice, solve::Effort effort) {
    Verdict verdict = judgeClues(reading, choice, effort);
    readAttempts(verdict, reading);
    return verdict;
}

void readAttempts(Verdict& verdict, const page::Reading& reading) {
    for (const Cell cell : verdict.layout.cells()) {
        const std::optional<page::CellOdds>& odds = reading.odds[cell];
        CellReading& read = verdict.cells[cell];
        const bool isOpen = read.digit.isBlank() && odds && verdict.status != Status::complete;
        read.attempt =
            isOpen ? readAttempt(*odds, verdict.solution ? (*verdict.solution)[cell] : Digit()) : Attempt();
    }
}

} // namespace sudokucam::verdict
