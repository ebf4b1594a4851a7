#pragma once

#include "game/game.h"
#include "hints/walkthrough.h"
#include "puzzle/tally.h"
#include "solve/budgeted_solver.h"
#include "solve/solver.h"

#include <memory>

namespace sudokucam::game {

/// How much help the user wants with a puzzle.
enum class Mode {
    solve, ///< The whole answer.
    check, ///< The mistakes, and no digit of the answer.
    hint   ///< Nothing but the steps that are asked for.
};

/// How much of the next step is shown. Each press of Hint advances one stage, and after the last applies the
/// step.
enum class Stage { none, where, what, why };

struct CellState {
    puzzle::Digit clue;
    puzzle::Digit entry;
    puzzle::Digit onPaper; ///< The paper's entry, if a different one was typed over it.
    puzzle::Digit answer;  ///< The solution's digit, if it may be shown.
    puzzle::DigitSet candidates;
    puzzle::DigitSet notes; ///< The player's own.
    bool isCorrected = false;
    bool isDoubtful = false;
    bool isUnread = false;       ///< The paper holds an entry that could not be read.
    bool isCageDoubtful = false; ///< Its cage was hard to read, or its walls close no region.
    bool isClashing = false;
    bool isWrong = false; ///< The entry is wrong, and mistakes are shown.
    /// The paper has an entry here, which is wrong or has not been erased on the board.
    bool isWrittenOnPaper = false;
    puzzle::Grade paperGrade = puzzle::Grade::none; ///< The grade of the paper's entry, if it is shown.
    bool isUndecided = false; ///< There are several solutions, and they may differ here.
};

/// Everything that the views show of a game. It is derived from a Game, and never stored.
struct BoardState {
    BoardState() : BoardState(puzzle::Layout::classic()) {}
    explicit BoardState(const puzzle::Layout& itsLayout) : cells(itsLayout.side()), layout(itsLayout) {}

    puzzle::PerCell<CellState> cells;
    puzzle::Layout layout;
    std::optional<puzzle::Walls> looseWalls; ///< If set, drawn instead of the layout's walls.
    bool hasOpenWalls = false; ///< `looseWalls` enclose no valid regions, so there is no puzzle yet.
    Mode mode = Mode::solve;
    /// The board's entries, whether or not their grades are shown. A revealed cell is not open.
    puzzle::Tally tally;
    int mistakesOnlyOnPaper = 0; ///< Wrong on the paper, but fixed on the board.
    solve::Outcome outcome = solve::Outcome::multiple;
    /// The puzzle has one solution as a Sudoku X, and the user has not said whether it is one.
    bool asksAboutDiagonals = false;
    /// Where hints start from: the player's work without its mistakes. Set only if the clues are trusted and
    /// have one solution.
    std::optional<hints::Position> position;
    bool hasMistake = false;
    std::optional<hints::Mistake> mistake; ///< Shown instead of a step.
    std::optional<hints::Step> step;       ///< The current hint, shown as far as `stage`.
    Stage stage = Stage::none;
    // These three are computed in the background, and may arrive late. See AsyncHints.
    bool isSeekingStep = false;
    std::optional<hints::Grade> grade; ///< The puzzle's difficulty, from the clues alone.
    std::shared_ptr<const std::vector<hints::Step>> walkthrough;

    [[nodiscard]] bool isFinished() const { return position && tally.isFinished(); }
    [[nodiscard]] bool showsHint() const { return step || mistake || isSeekingStep; }
};

/// What a BoardState depends on besides the game.
struct ViewContext {
    puzzle::RulesChoice rules = puzzle::RulesChoice::automatic;
    Mode mode = Mode::solve;
    /// The game for which `mode` was chosen. Other games in play open in Check.
    std::optional<GameId> modeChosenFor{};
    std::optional<GameId> lastPlayed{}; ///< This game stays in play even if its only entry is erased.
    Stage stage = Stage::none;
    bool listsSteps = false;
    /// Only a cache, so that a hard killer is not solved again at every keystroke.
    mutable solve::BudgetedSolver solver{solve::Effort::live};
};

/// All that the board and the overlay draw of a game, with its entries graded.
BoardState boardStateOf(const Game& game, const ViewContext& view);

void showStep(BoardState& boardState, const hints::Step& step, Stage stage);

/// Shows an explained step on a board that belongs to no game. Filled cells other than clues appear as
/// answers.
BoardState boardStateOfStep(const puzzle::Board& clues, const hints::Position& position,
                            const hints::Step& step);

} // namespace sudokucam::game
