#pragma once

#include "game/game.h"
#include "hints/walkthrough.h"
#include "solve/solver.h"

namespace sudokucam::game {

/// How much of the answer the board and the overlay give away.
enum class Reveal { everything, clickedCells, nextStep, mistakes };

/// Whether wrong entries are marked without being asked for.
constexpr bool showsMistakes(Reveal reveal) {
    return reveal == Reveal::everything || reveal == Reveal::mistakes;
}

struct CellFace {
    puzzle::Digit clue;
    puzzle::Digit entry;
    puzzle::Digit answer; ///< Only where it may be shown.
    puzzle::DigitSet candidates;
    puzzle::DigitSet notes; ///< The player's own.
    bool isCorrected = false;
    bool isDoubtful = false;
    bool isUnread = false; ///< The paper holds an entry that could not be read.
    bool isClashing = false;
    bool isWrong = false;     ///< An entry, once Check or Reveal has found it out.
    bool isUndecided = false; ///< Other solutions differ here.
};

/// What a game amounts to, and how much of that is on show.
struct BoardFace {
    puzzle::PerCell<CellFace> cells;
    puzzle::Layout layout;
    solve::Outcome outcome = solve::Outcome::multiple;
    /// Where hints start from. Only for one solution of clues that can be trusted.
    std::optional<hints::Position> position;
    std::optional<hints::Technique> hardest; ///< That the clues alone call for.
    std::optional<hints::Step> step;         ///< The one on show.
    std::optional<puzzle::Cell> mistake;     ///< Is on show in place of a step.
};

struct Viewing {
    puzzle::RulesChoice rules = puzzle::RulesChoice::automatic;
    Reveal reveal = Reveal::everything;
    bool showsStep = false;
    puzzle::Board checked; ///< The entries as they were at the last Check.
};

BoardFace faceOf(const Game& game, const Viewing& viewing);

} // namespace sudokucam::game
