#pragma once

#include "game/game.h"
#include "hints/walkthrough.h"
#include "puzzle/tally.h"
#include "solve/rationed_solver.h"
#include "solve/solver.h"

#include <memory>

namespace sudokucam::game {

/// What the user wants of a puzzle.
enum class Mode {
    solve, ///< The whole answer.
    check, ///< The mistakes, and no digit of the answer.
    hint   ///< Nothing but the steps that are asked for.
};

/// How much of the next step is on show. Each press of Hint gives one more, and then takes the step.
enum class Stage { none, where, what, why };

struct CellFace {
    puzzle::Digit clue;
    puzzle::Digit entry;
    puzzle::Digit onPaper; ///< Only where it is another than the typed entry.
    puzzle::Digit answer;  ///< Only where it may be shown.
    puzzle::DigitSet candidates;
    puzzle::DigitSet notes; ///< The player's own.
    bool isCorrected = false;
    bool isDoubtful = false;
    bool isUnread = false;       ///< The paper holds an entry that could not be read.
    bool isCageDoubtful = false; ///< Its cage was hard to read, or its walls close no region.
    bool isClashing = false;
    bool isWrong = false;                           ///< An entry, where mistakes are on show.
    bool isWrittenOnPaper = false;                  ///< And not disowned by erasing it here.
    puzzle::Grade paperGrade = puzzle::Grade::none; ///< Of that entry as it stands, where it is on show.
    bool isUndecided = false; ///< There are several solutions, and they may differ here.
};

/// What a game amounts to, and how much of that is on show.
struct BoardFace {
    BoardFace() : BoardFace(puzzle::Layout::classic()) {}
    explicit BoardFace(const puzzle::Layout& itsLayout) : cells(itsLayout.side()), layout(itsLayout) {}

    puzzle::PerCell<CellFace> cells;
    puzzle::Layout layout;
    std::optional<puzzle::Walls> looseWalls; ///< To be drawn in place of the layout's.
    bool hasOpenWalls = false;               ///< They close no regions, so there is no puzzle yet.
    Mode mode = Mode::solve;
    puzzle::Tally tally;         ///< Of the board's entries, on show or not. A revealed cell is not open.
    int mistakesOnlyOnPaper = 0; ///< They have been mended on the board.
    solve::Outcome outcome = solve::Outcome::multiple;
    bool asksAboutDiagonals = false; ///< It would have one solution as a Sudoku X, and the user has not said.
    /// Where hints start from: the player's work, less its mistakes. Only for one solution of clues that can
    /// be trusted.
    std::optional<hints::Position> position;
    bool hasMistake = false;
    std::optional<hints::Mistake> mistake; ///< Is on show in place of a step.
    std::optional<hints::Step> step;       ///< Of which `stage` is on show.
    Stage stage = Stage::none;
    // These three come from the Coach, and may come late.
    bool isSeekingStep = false;
    std::optional<hints::Grade> grade; ///< Of the clues alone.
    std::shared_ptr<const std::vector<hints::Step>> walkthrough;

    [[nodiscard]] bool isFinished() const { return position && tally.isFinished(); }
    [[nodiscard]] bool showsHint() const { return step || mistake || isSeekingStep; }
};

struct Viewing {
    puzzle::RulesChoice rules = puzzle::RulesChoice::automatic;
    Mode mode = Mode::solve;
    std::optional<GameId> modeChosenFor{}; ///< Any other game that is in play opens in Check.
    std::optional<GameId> lastPlayed{};    ///< It is still in play when its only entry has been rubbed out.
    Stage stage = Stage::none;
    bool listsSteps = false;
    /// Only to remember: a hard killer is not to be solved again at every key.
    mutable solve::RationedSolver solver{solve::Effort::live};
};

/// All that the board and the overlay draw of a game, with its entries graded.
BoardFace faceOf(const Game& game, const Viewing& viewing);

void showStep(BoardFace& face, const hints::Step& step, Stage stage);

/// The step explained, on a board that is no game. Whatever is filled in and no clue shows as an answer.
BoardFace faceOfStep(const puzzle::Board& clues, const hints::Position& position, const hints::Step& step);

} // namespace sudokucam::game
