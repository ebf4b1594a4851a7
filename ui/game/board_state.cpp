#include "game/board_state.h"

#include "hints/focus.h"
#include "puzzle/clash.h"
#include "puzzle/layout_edits.h"
#include "puzzle/layout_plan.h"

namespace sudokucam::game {
namespace {

using puzzle::Board;
using puzzle::Cell;
using puzzle::Digit;
using puzzle::RulesChoice;
using solve::Outcome;

/// The choice of rules applies to a plain 9x9 whose own rules the user has not set.
puzzle::Layout layoutInForce(const Game& game, RulesChoice choice) {
    if (choice == RulesChoice::automatic || !game.hasOpenRules() || game.user.layout) {
        return game.layout();
    }
    if (choice == RulesChoice::windoku) {
        return puzzle::makeLayout({.rules = puzzle::Rules::windoku});
    }
    return choice == RulesChoice::diagonal ? puzzle::Layout::diagonal() : puzzle::Layout::classic();
}

solve::SolveResult solveGame(const Game& game, const puzzle::Layout& layout, const ViewContext& view) {
    if (solve::hasFastSolver(layout)) {
        return solve::solve(game.clues(), layout);
    }
    if (puzzle::wrongCageTotal(layout)) {
        return {solve::Outcome::unsolvable, Board(layout.side()), {}};
    }
    // This blocks the GUI thread. A solve that exceeds the budget resumes at the next command.
    constexpr int kWhileTyping = 4; // frames' worth
    constexpr int kOnceAsked = 100;
    view.solver.refill(game.trust == Trust::unchecked ? kWhileTyping : kOnceAsked);
    return view.solver.solve(game.clues(), layout);
}

/// The cells in which solutions differ. Without the fast solver that is too slow to find, so every cell
/// without a clue counts.
puzzle::PerCell<bool> undecidedIn(const Game& game, const puzzle::Layout& layout, const Board& solution) {
    if (solve::hasFastSolver(layout)) {
        return solve::undecidedCells(game.clues(), solution, layout);
    }
    puzzle::PerCell<bool> undecided(layout.side());
    std::ranges::transform(game.clues(), undecided.begin(), &Digit::isBlank);
    return undecided;
}

/// A wrong entry counts as empty. An illegible one is assumed right, so that no hint repeats it.
hints::Position positionOf(const Game& game, const Board& solution, const BoardState& boardState) {
    hints::Position position{boardState.layout, game.clues(), game.ruledOut(), solution};
    for (const Cell cell : game.user.revealed.cells()) {
        if (game.user.revealed[cell] || boardState.cells[cell].isUnread ||
            boardState.cells[cell].entry == solution[cell]) {
            position.filled[cell] = solution[cell];
        }
        position.struck[cell] = position.struck[cell] - puzzle::DigitSet(solution[cell]);
    }
    // Drop struck digits that were no candidates anyway, so that equivalent positions compare equal.
    position.struck = puzzle::candidatesOf(position.filled, boardState.layout) - position.candidates();
    return position;
}

Mode modeFor(const Game& game, const ViewContext& view) {
    const bool isPlayed = game.isPlayedOnBoard() || view.lastPlayed == game.id;
    const bool wouldSpoil = !game.paper.written.isBlank() || (isPlayed && view.mode == Mode::solve);
    return wouldSpoil && view.modeChosenFor != game.id ? Mode::check : view.mode;
}

puzzle::Grade gradeOf(Digit entry, Digit answer) {
    return entry.isBlank() ? puzzle::Grade::unsure
                           : (entry == answer ? puzzle::Grade::right : puzzle::Grade::wrong);
}

/// A cage that the user has changed is not in doubt.
bool isCageInDoubt(const Game& game, Cell cell) {
    if (game.trust != Trust::unchecked || !game.paper.doubtfulCages[cell]) {
        return false;
    }
    const puzzle::Cage* read = puzzle::cageOf(game.paper.layout, cell);
    const puzzle::Cage* now = puzzle::cageOf(game.layout(), cell);
    return now == nullptr || (read != nullptr && *read == *now);
}

std::optional<hints::Mistake> mistakeIn(const Game& game, const hints::Position& position) {
    Board filled = game.attempt();
    for (const Cell cell : filled.cells()) {
        filled[cell] = filled[cell].isBlank() ? position.filled[cell] : filled[cell];
    }
    std::optional<hints::Mistake> mistake =
        hints::findMistake(filled, game.ruledOut(), position.solution.value());
    if (mistake) {
        mistake->cells.resize(1); // point out one cell at a time
    }
    return mistake;
}

puzzle::PerCell<CellState> cellsOf(const Game& game) {
    const Board clues = game.clues();
    const Board attempt = game.attempt();
    puzzle::PerCell<CellState> cells(clues.side());
    for (const Cell cell : cells.cells()) {
        CellState& shown = cells[cell];
        const bool isOpen = clues[cell].isBlank() && attempt[cell].isBlank();
        shown.clue = clues[cell];
        shown.entry = attempt[cell];
        const bool isTyped = clues[cell].isBlank() && !game.user.entries[cell].isBlank();
        shown.onPaper =
            isTyped && game.paper.entries[cell] != shown.entry ? game.paper.entries[cell] : Digit();
        const bool isChecked = game.user.clues[cell].has_value();
        shown.isCorrected = isChecked && game.origin != Origin::typed &&
                            (clues[cell] != game.paper.clues[cell] || game.paper.doubtful[cell]);
        shown.isDoubtful = game.paper.doubtful[cell] && !isChecked && game.trust == Trust::unchecked;
        shown.isCageDoubtful = isCageInDoubt(game, cell);
        shown.isUnread = isOpen && game.paper.written[cell] && !game.isErased(cell);
    }
    return cells;
}

void showAnswers(BoardState& boardState, const Game& game, const solve::SolveResult& result) {
    const Board& solution = result.solution;
    const bool showsAll = boardState.mode == Mode::solve && game.trust != Trust::unchecked &&
                          (boardState.outcome == Outcome::unique || boardState.outcome == Outcome::multiple);
    const auto undecided = showsAll && boardState.outcome == Outcome::multiple
                               ? undecidedIn(game, boardState.layout, solution)
                               : puzzle::PerCell<bool>(boardState.layout.side());
    for (const Cell cell : boardState.layout.cells()) {
        CellState& shown = boardState.cells[cell];
        if (shown.clue.isBlank() && !undecided[cell] &&
            (showsAll || (boardState.position && game.user.revealed[cell]))) {
            shown.answer = solution[cell];
        }
        shown.isUndecided = undecided[cell];
    }
}

/// Grades the entries on the board and on the paper. An illegible entry on the paper is graded by the user's
/// transcription.
void gradeEntries(BoardState& boardState, const Game& game, const Board& solution) {
    using puzzle::Grade;
    for (const Cell cell : boardState.layout.cells()) {
        CellState& shown = boardState.cells[cell];
        if (!shown.clue.isBlank()) {
            continue;
        }
        const Grade grade = gradeOf(shown.entry, solution[cell]);
        const bool isRevealed = game.user.revealed[cell];
        if (!shown.entry.isBlank() || (shown.isUnread && !isRevealed)) {
            boardState.tally.addEntry(grade);
        } else if (!isRevealed) {
            ++(game.paper.unseen[cell] ? boardState.tally.unseen : boardState.tally.open);
        }
        const bool isTranscribed = game.user.transcribed[cell] && game.paper.entries[cell].isBlank();
        const Grade onPaper = gradeOf(isTranscribed ? shown.entry : game.paper.entries[cell], solution[cell]);
        // A mistake is on the paper until it is rubbed out there.
        shown.isWrittenOnPaper =
            game.paper.written[cell] && (!game.isErased(cell) || onPaper == Grade::wrong);
        const bool isWrongOnlyOnPaper = onPaper == Grade::wrong && grade != Grade::wrong;
        boardState.mistakesOnlyOnPaper += static_cast<int>(isWrongOnlyOnPaper);
        const bool isPointedOut =
            boardState.mistake && boardState.mistake->cells.front() == cell && grade == Grade::wrong;
        if (game.trust != Trust::unchecked &&
            (boardState.mode != Mode::hint || isPointedOut || isWrongOnlyOnPaper)) {
            shown.isWrong = grade == Grade::wrong;
            shown.paperGrade = shown.isWrittenOnPaper ? onPaper : Grade::none;
        }
    }
}

/// Marks the cells of regions of the wrong size as doubtful. Returns whether there are any.
bool markOpenRegions(BoardState& boardState, const puzzle::Walls& walls) {
    bool isAny = false;
    for (const std::vector<Cell>& region : walls.regions()) {
        const bool isOpen = std::ssize(region) != boardState.layout.side();
        isAny |= isOpen;
        for (const Cell cell : region) {
            boardState.cells[cell].isCageDoubtful |= isOpen;
        }
    }
    return isAny;
}

/// Candidates are computed from all entries, right or wrong, since otherwise they would reveal the wrong
/// ones. A note that a peer's digit rules out is only hidden, so that it returns if that digit is erased.
void showMarksAndClashes(BoardState& boardState, const Game& game) {
    Board typed(boardState.layout.side());
    Board known(boardState.layout.side());
    for (const Cell cell : boardState.layout.cells()) {
        const CellState& shown = boardState.cells[cell];
        typed[cell] = shown.clue.isBlank() ? shown.entry : shown.clue;
        known[cell] = game.user.revealed[cell] && !shown.answer.isBlank() ? shown.answer : typed[cell];
    }
    // An entry that is already shown as wrong causes no clash, so that a right digit is not marked with it.
    for (const Cell cell : boardState.layout.cells()) {
        typed[cell] = boardState.cells[cell].isWrong ? puzzle::Digit() : typed[cell];
    }
    const puzzle::PerCell<bool> clashing = puzzle::clashingCells(typed, boardState.layout);
    const puzzle::Candidates left = puzzle::candidatesOf(known, boardState.layout);
    const puzzle::Candidates tidied =
        (puzzle::candidatesOf(game.clues(), boardState.layout) - left) | game.user.struck;
    const puzzle::Candidates marks = left - game.ruledOut();
    for (const Cell cell : boardState.layout.cells()) {
        boardState.cells[cell].isClashing = clashing[cell];
        boardState.cells[cell].candidates = marks[cell];
        boardState.cells[cell].notes =
            known[cell].isBlank() ? game.notesIn(cell) - tidied[cell] : puzzle::DigitSet();
    }
}

} // namespace

BoardState boardStateOf(const Game& game, const ViewContext& view) {
    const Board clues = game.clues();
    const puzzle::Layout layout = layoutInForce(game, view.rules);
    const bool isUnchecked = game.trust == Trust::unchecked;
    BoardState boardState;
    boardState.cells = cellsOf(game);
    boardState.layout = layout.writingNumbers(game.paper.layout.writesNumbers());
    boardState.mode = modeFor(game, view);
    boardState.looseWalls = game.looseWalls();
    boardState.hasOpenWalls = boardState.looseWalls && markOpenRegions(boardState, *boardState.looseWalls);
    if (boardState.hasOpenWalls) {
        return boardState;
    }
    const solve::SolveResult result = solveGame(game, layout, view);
    boardState.outcome = result.outcome;
    if (result.outcome == Outcome::unique && !(isUnchecked && game.origin == Origin::scanned)) {
        boardState.position = positionOf(game, result.solution, boardState);
        const std::optional<hints::Mistake> mistake = mistakeIn(game, *boardState.position);
        boardState.hasMistake = mistake.has_value();
        boardState.mistake = view.stage == Stage::none ? std::nullopt : mistake;
        gradeEntries(boardState, game, result.solution);
    }
    boardState.asksAboutDiagonals = result.outcome == Outcome::multiple &&
                                    view.rules == RulesChoice::automatic && !game.user.declinedDiagonals &&
                                    (!isUnchecked || game.paper.suggestsDiagonals) &&
                                    solve::needsDiagonals(clues, layout, solve::Effort::live);
    showAnswers(boardState, game, result);
    showMarksAndClashes(boardState, game);
    return boardState;
}

void showStep(BoardState& boardState, const hints::Step& step, Stage stage) {
    boardState.step = step;
    boardState.stage = stage;
    if (stage != Stage::why) {
        return;
    }
    const puzzle::Candidates candidates = boardState.position.value().candidates();
    for (const Cell cell : boardState.layout.cells()) {
        boardState.cells[cell].candidates = candidates[cell];
    }
    if (hints::isSingle(step)) {
        boardState.cells[step.cells.front()].answer = step.placed;
        boardState.cells[step.cells.front()].notes = {};
    }
}

BoardState boardStateOfStep(const Board& clues, const hints::Position& position, const hints::Step& step) {
    BoardState boardState(position.layout);
    boardState.position = position;
    for (const Cell cell : boardState.layout.cells()) {
        (clues[cell].isBlank() ? boardState.cells[cell].answer : boardState.cells[cell].clue) =
            position.filled[cell];
    }
    showStep(boardState, step, Stage::why);
    return boardState;
}

} // namespace sudokucam::game
