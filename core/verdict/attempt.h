#pragma once

#include "page/cell_odds.h"
#include "puzzle/candidates.h"
#include "puzzle/tally.h"

namespace sudokucam::verdict {

using puzzle::Grade;

/// What the player has put in a cell.
struct Attempt {
    page::Kind kind = page::Kind::empty; ///< Never Kind::clue; Kind::damaged if it could not be seen.
    puzzle::Digit digit{};               ///< Of an entry; blank if it cannot be read.
    puzzle::DigitSet notes{};            ///< Empty if they cannot be read.
    Grade grade = Grade::none;
    bool isTyped = false;

    /// What is struck out counts as an entry that cannot be read, since a digit may stand beside it.
    [[nodiscard]] bool isEntry() const { return kind == page::Kind::entry || kind == page::Kind::struckOut; }
    [[nodiscard]] bool isWrittenEntry() const { return isEntry() && !isTyped; }
    bool operator==(const Attempt&) const = default;
};

/// For a cell that holds no clue. `answer` is the solution's digit, or blank where there is no solution.
Attempt readAttempt(const page::CellOdds& odds, puzzle::Digit answer);

/// Whether the odds leave an earlier reading plausible, even if readAttempt would now give another.
bool isStillPlausible(const page::CellOdds& odds, const Attempt& earlier, puzzle::Digit answer);

} // namespace sudokucam::verdict
