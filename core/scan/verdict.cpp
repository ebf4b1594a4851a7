#include "scan/verdict.h"

#include "scan/rivals.h"

#include <algorithm>

namespace sudokucam::scan {
namespace {

using digits::Evidence;
using puzzle::Board;
using puzzle::Cell;
using puzzle::Digit;
using puzzle::Rules;
using puzzle::RulesChoice;

constexpr float kSureMargin = 4;     // nats
constexpr float kReadableMargin = 1; // nats; below it a cell is reported as unknown
constexpr int kFewestWritten = 18;   // sure cells, where there is no bare one
constexpr int kFewestBareIfObscured = 12;
constexpr int kFewestCompleteCells = 27;
constexpr double kLegibleShare = 0.7;
constexpr double kCompleteShare = 0.82; // of the cells seen; blur and a light second weight lose some

bool isAllSure(const GridEvidence& evidence) {
    return std::all_of(evidence.begin(), evidence.end(),
                       [](const auto& cell) { return cell && cell->margin() >= kSureMargin; });
}

/// Yesterday's answer has ink in every cell, though some may be too light to read or pass for handwriting.
bool hasRoomToWrite(const Reading& reading) {
    int bare = 0;
    int faint = 0;
    int written = 0;
    for (const Cell cell : puzzle::kAllCells) {
        const std::optional<Evidence>& seen = reading.evidence[cell];
        if (seen && seen->likeliest() == Evidence::kEmpty) {
            written += static_cast<int>(reading.handwriting[cell] > kSureMargin);
            const bool isInked = reading.inked[cell] || seen->margin() < kSureMargin;
            faint += static_cast<int>(isInked && reading.handwriting[cell] <= 0);
            bare += static_cast<int>(!isInked && reading.handwriting[cell] <= 0);
        }
    }
    // Glare or a cover can blank a few cells of a full grid.
    const int fewestBare = reading.isUnobscured ? 1 : kFewestBareIfObscured;
    return (bare >= fewestBare && 3 * bare > faint) || (written >= kFewestWritten && written > faint);
}

/// Heavy noise also inks every cell, but not with sure digits.
bool isLegiblyFull(const Reading& reading) {
    int seen = 0;
    int sure = 0;
    for (const Cell cell : puzzle::kAllCells) {
        seen += static_cast<int>(reading.evidence[cell].has_value());
        sure += static_cast<int>(reading.wellFormed[cell] ||
                                 readCell(reading.evidence[cell]).content == Content::clue);
    }

    const auto inked = std::count(reading.inked.begin(), reading.inked.end(), true);
    return inked >= kFewestCompleteCells && inked >= kCompleteShare * seen && sure >= kLegibleShare * seen;
}

void adopt(Verdict& verdict, const GridEvidence& evidence, const puzzle::PerCell<float>& handwriting,
           const Board& solution, Rules rules) {
    verdict.status = Status::solved;
    verdict.rules = rules;
    verdict.solution = solution;
    for (const Cell cell : puzzle::kAllCells) {
        if (const std::optional<Evidence>& seen = evidence[cell]) {
            const int digit = solution[cell].value();
            const int reading = seen->cost(digit) < seen->cost(Evidence::kEmpty) ? digit : Evidence::kEmpty;
            CellReading& read = verdict.cells[cell];
            read.content = reading == Evidence::kEmpty ? Content::empty : Content::clue;
            read.digit = Digit(reading);
            read.confidence = seen->probability(reading);
            read.repaired = reading != seen->likeliest();
            read.written = reading == Evidence::kEmpty &&
                           (read.written || (read.repaired && handwriting[cell] > -kSureMargin));
        }
    }
}

/// A wrong pen digit can give a puzzle that has lost a clue one solution again, so the sure print must do
/// alone.
std::optional<Board> solutionOfPrint(const Reading& reading, Rules rules, puzzle::Effort effort) {
    const std::optional<Board> solution = unrivalledSolution(reading.evidence, rules, effort);
    if (!solution) {
        return std::nullopt;
    }
    Board print;
    for (const Cell cell : puzzle::kAllCells) {
        const std::optional<Evidence>& seen = reading.evidence[cell];
        if (seen && !reading.mayBeWritten[cell] &&
            seen->cost((*solution)[cell].value()) < seen->cost(Evidence::kEmpty)) {
            print[cell] = (*solution)[cell];
        }
    }
    return puzzle::solve(print, rules, effort).outcome == puzzle::Outcome::unique ? solution : std::nullopt;
}

std::vector<Rules> rulesToTry(RulesChoice choice, bool diagonalsMarked) {
    if (choice == RulesChoice::diagonal) {
        return {Rules::diagonal};
    }
    if (choice == RulesChoice::automatic && diagonalsMarked) {
        return {Rules::diagonal, Rules::classic};
    }
    return {Rules::classic};
}

} // namespace

CellReading readCell(const std::optional<Evidence>& evidence) {
    CellReading read;
    if (evidence) {
        read.digit = Digit(evidence->likeliest());
        read.confidence = evidence->probability(evidence->likeliest());
        read.doubtful = evidence->margin() < kSureMargin;
        if (evidence->margin() >= kReadableMargin) {
            read.content = read.digit.isBlank() ? Content::empty : Content::clue;
        }
    }
    return read;
}

bool isPrintedInFull(const Reading& reading) {
    return !hasRoomToWrite(reading) && isLegiblyFull(reading);
}

Verdict decide(const Reading& reading, RulesChoice choice, puzzle::Effort effort) {
    const GridEvidence& evidence = reading.evidence;
    const std::vector<Rules> candidates = rulesToTry(choice, reading.diagonalsMarked);
    Verdict verdict;
    verdict.rules = candidates.front();
    for (const Cell cell : puzzle::kAllCells) {
        verdict.cells[cell] = readCell(evidence[cell]);
        verdict.cells[cell].written =
            reading.handwriting[cell] > 0 && verdict.cells[cell].content != Content::clue;
        verdict.cells[cell].corrected = reading.corrected[cell];
    }
    if (!hasRoomToWrite(reading)) {
        verdict.status = isLegiblyFull(reading) ? Status::complete : Status::uncertain;
        return verdict;
    }
    for (const Rules rules : candidates) {
        if (const std::optional<Board> solution = solutionOfPrint(reading, rules, effort)) {
            adopt(verdict, evidence, reading.handwriting, *solution, rules);
            return verdict;
        }
    }
    const Board clues = likeliestClues(evidence);
    verdict.clash = puzzle::findClash(clues, candidates.back());
    if (!isAllSure(evidence)) {
        return verdict;
    }
    const puzzle::Outcome outcome = puzzle::solve(clues, verdict.rules, effort).outcome;
    if (outcome == puzzle::Outcome::unsolvable) {
        verdict.status = Status::unsolvable;
    } else if (outcome == puzzle::Outcome::multiple) {
        verdict.status = Status::multiple;
        // Lost clues can fake a diagonal puzzle, so an unmarked one must be read whole and without repair.
        if (choice == RulesChoice::automatic && !reading.diagonalsMarked && reading.isUnobscured &&
            puzzle::solve(clues, Rules::diagonal, effort).outcome == puzzle::Outcome::unique) {
            if (const std::optional<Board> solution = solutionOfPrint(reading, Rules::diagonal, effort)) {
                adopt(verdict, evidence, reading.handwriting, *solution, Rules::diagonal);
            }
        }
    }
    return verdict;
}

} // namespace sudokucam::scan
