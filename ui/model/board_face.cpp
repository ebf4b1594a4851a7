#include "model/board_face.h"

namespace sudokucam::model {
namespace {

using puzzle::Board;
using puzzle::Cell;
using puzzle::Digit;
using puzzle::Outcome;
using puzzle::RulesChoice;

puzzle::RuledResult solveSheet(const Worksheet& sheet, RulesChoice choice) {
    // A scan that has lost clues can pass for a Sudoku X, so there the scanner's stricter judgement stands.
    if (choice == RulesChoice::automatic && sheet.origin == Origin::scanned) {
        return {sheet.scannedRules, puzzle::solve(sheet.clues(), sheet.scannedRules)};
    }
    return puzzle::solveAsChosen(sheet.clues(), choice);
}

/// A wrong entry counts as empty. What is written on the paper is taken to be right, so no hint repeats it.
puzzle::Position positionOf(const Worksheet& sheet, const Board& solution, puzzle::Rules rules) {
    puzzle::Position position{sheet.clues(), {}, solution, rules};
    for (const Cell cell : puzzle::kAllCells) {
        if (sheet.revealed[cell] || sheet.written[cell] || sheet.entries[cell] == solution[cell]) {
            position.filled[cell] = solution[cell];
        }
        // The marks may have been struck under other rules.
        position.struck[cell] = sheet.struck[cell] - puzzle::DigitSet(solution[cell]);
    }
    return position;
}

void showAnswers(BoardFace& face, const Worksheet& sheet, const Viewing& viewing, const Board& solution) {
    const bool showsAll = viewing.reveal == Reveal::everything && sheet.standing != Standing::unchecked &&
                          face.outcome != Outcome::unsolvable;
    const auto undecided = showsAll && face.outcome == Outcome::multiple
                               ? puzzle::undecidedCells(sheet.clues(), solution, face.rules)
                               : puzzle::PerCell<bool>();
    for (const Cell cell : puzzle::kAllCells) {
        CellFace& shown = face.cells[cell];
        const bool isPlaced = face.step && !face.step->placed().isBlank() && face.step->cells.front() == cell;
        if (shown.clue.isBlank() && (showsAll || isPlaced || (face.position && sheet.revealed[cell]))) {
            shown.answer = solution[cell];
        }
        shown.isUndecided = undecided[cell];
        shown.isWrong = face.position && !shown.entry.isBlank() && shown.entry == viewing.checked[cell] &&
                        shown.entry != solution[cell];
    }
}

/// From all entries, right or wrong, or the marks would tell which are which.
void showCandidatesAndClashes(BoardFace& face, const Worksheet& sheet) {
    Board typed;
    Board known;
    for (const Cell cell : puzzle::kAllCells) {
        const CellFace& shown = face.cells[cell];
        typed[cell] = shown.clue.isBlank() ? shown.entry : shown.clue;
        known[cell] = sheet.revealed[cell] && !shown.answer.isBlank() ? shown.answer : typed[cell];
    }
    const puzzle::PerCell<bool> clashing = puzzle::clashingCells(typed, face.rules);
    const puzzle::PencilMarks marks = puzzle::pencilMarks(known, face.rules);
    for (const Cell cell : puzzle::kAllCells) {
        face.cells[cell].isClashing = clashing[cell];
        face.cells[cell].candidates = face.position ? marks[cell] - face.position->struck[cell] : marks[cell];
    }
}

} // namespace

BoardFace faceOf(const Worksheet& sheet, const Viewing& viewing) {
    const Board clues = sheet.clues();
    const auto [rules, result] = solveSheet(sheet, viewing.rules);
    const bool isUnchecked = sheet.standing == Standing::unchecked;
    BoardFace face;
    face.outcome = result.outcome;
    if (result.outcome == Outcome::unique && !(isUnchecked && sheet.origin == Origin::scanned)) {
        face.position = positionOf(sheet, result.solution, rules);
        face.hardest = puzzle::hardestOf(puzzle::walkThrough({clues, {}, result.solution, rules}));
        if (viewing.showsStep || (viewing.reveal == Reveal::nextStep && !isUnchecked)) {
            face.step = puzzle::nextStep(*face.position);
        }
    }
    // Half-typed clues may pass for a Sudoku X by chance.
    const bool isBeingTyped = isUnchecked && sheet.origin == Origin::typed && !face.step;
    face.rules = isBeingTyped && viewing.rules == RulesChoice::automatic ? puzzle::Rules::classic : rules;
    for (const Cell cell : puzzle::kAllCells) {
        CellFace& shown = face.cells[cell];
        shown.clue = clues[cell];
        shown.entry = clues[cell].isBlank() ? sheet.entries[cell] : Digit();
        shown.isCorrected = sheet.corrections[cell].has_value();
        shown.isDoubtful = sheet.doubtful[cell] && !shown.isCorrected && sheet.standing != Standing::vouched;
        shown.isWritten = sheet.written[cell] && clues[cell].isBlank();
    }
    showAnswers(face, sheet, viewing, result.solution);
    showCandidatesAndClashes(face, sheet);
    return face;
}

} // namespace sudokucam::model
