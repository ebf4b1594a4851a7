#include "game/board_face.h"

#include "puzzle/clash.h"

namespace sudokucam::game {
namespace {

using puzzle::Board;
using puzzle::Cell;
using puzzle::Digit;
using puzzle::RulesChoice;
using solve::Outcome;

solve::RuledResult solveGame(const Game& game, RulesChoice choice) {
    // A scan that has lost clues can pass for a Sudoku X, so there the scanner's stricter judgement stands.
    if (choice == RulesChoice::automatic && game.origin == Origin::scanned) {
        return {game.scannedLayout, solve::solve(game.clues(), game.scannedLayout)};
    }
    return solve::solveAsChosen(game.clues(), choice);
}

/// A wrong entry counts as empty. What is written on the paper is taken to be right, so no hint repeats it.
hints::Position positionOf(const Game& game, const Board& solution, const puzzle::Layout& layout) {
    hints::Position position{game.clues(), puzzle::Candidates(layout.side()), solution, layout};
    for (const Cell cell : game.revealed.cells()) {
        if (game.revealed[cell] || game.written[cell] || game.entries[cell] == solution[cell]) {
            position.filled[cell] = solution[cell];
        }
        // The marks may have been struck under other rules.
        position.struck[cell] = game.struck[cell] - puzzle::DigitSet(solution[cell]);
    }
    return position;
}

void showAnswers(BoardFace& face, const Game& game, const Viewing& viewing, const Board& solution) {
    const bool showsAll = viewing.reveal == Reveal::everything && game.trust != Trust::unchecked &&
                          face.outcome != Outcome::unsolvable;
    const auto undecided = showsAll && face.outcome == Outcome::multiple
                               ? solve::undecidedCells(game.clues(), solution, face.layout)
                               : puzzle::PerCell<bool>();
    for (const Cell cell : face.layout.cells()) {
        CellFace& shown = face.cells[cell];
        const bool isPlaced = face.step && !face.step->placed().isBlank() && face.step->cells.front() == cell;
        if (shown.clue.isBlank() && (showsAll || isPlaced || (face.position && game.revealed[cell]))) {
            shown.answer = solution[cell];
        }
        shown.isUndecided = undecided[cell];
        shown.isWrong = face.position && !shown.entry.isBlank() && shown.entry == viewing.checked[cell] &&
                        shown.entry != solution[cell];
    }
}

/// From all entries, right or wrong, or the marks would tell which are which.
void showCandidatesAndClashes(BoardFace& face, const Game& game) {
    Board typed;
    Board known;
    for (const Cell cell : face.layout.cells()) {
        const CellFace& shown = face.cells[cell];
        typed[cell] = shown.clue.isBlank() ? shown.entry : shown.clue;
        known[cell] = game.revealed[cell] && !shown.answer.isBlank() ? shown.answer : typed[cell];
    }
    const puzzle::PerCell<bool> clashing = puzzle::clashingCells(typed, face.layout);
    const puzzle::Candidates marks = puzzle::candidatesOf(known, face.layout);
    for (const Cell cell : face.layout.cells()) {
        face.cells[cell].isClashing = clashing[cell];
        face.cells[cell].candidates = face.position ? marks[cell] - face.position->struck[cell] : marks[cell];
    }
}

} // namespace

BoardFace faceOf(const Game& game, const Viewing& viewing) {
    const Board clues = game.clues();
    const auto [layout, result] = solveGame(game, viewing.rules);
    const bool isUnchecked = game.trust == Trust::unchecked;
    BoardFace face;
    face.outcome = result.outcome;
    if (result.outcome == Outcome::unique && !(isUnchecked && game.origin == Origin::scanned)) {
        face.position = positionOf(game, result.solution, layout);
        face.hardest = hints::hardestOf(
            hints::walkThrough({clues, puzzle::Candidates(layout.side()), result.solution, layout}));
        if (viewing.showsStep || (viewing.reveal == Reveal::nextStep && !isUnchecked)) {
            face.step = hints::nextStep(*face.position);
        }
    }
    // Half-typed clues may pass for a Sudoku X by chance.
    const bool isBeingTyped = isUnchecked && game.origin == Origin::typed && !face.step;
    face.layout =
        isBeingTyped && viewing.rules == RulesChoice::automatic ? puzzle::Layout::classic() : layout;
    for (const Cell cell : face.layout.cells()) {
        CellFace& shown = face.cells[cell];
        shown.clue = clues[cell];
        shown.entry = clues[cell].isBlank() ? game.entries[cell] : Digit();
        shown.isCorrected = game.corrections[cell].has_value();
        shown.isDoubtful = game.doubtful[cell] && !shown.isCorrected && game.trust != Trust::vouched;
        shown.isWritten = game.written[cell] && clues[cell].isBlank();
    }
    showAnswers(face, game, viewing, result.solution);
    showCandidatesAndClashes(face, game);
    return face;
}

} // namespace sudokucam::game
