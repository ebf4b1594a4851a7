#pragma once

#include "overlay/step_drawing.h"
#include "scan/result.h"

namespace sudokucam::overlay {

/// What is to be drawn in one cell on the paper.
struct CellMarks {
    bool isWritten = false; ///< The player has an entry there.
    puzzle::Grade grade = puzzle::Grade::none;
    puzzle::Digit answer{}; ///< Beside an entry, it stands small.
    puzzle::Digit correctedClue{};
    puzzle::DigitSet candidates{};
};

/// How a puzzle is to be shown.
struct Guidance {
    scan::PuzzleId puzzle{};
    puzzle::PerCell<CellMarks> cells;
    std::optional<Hint> hint{};
};

/// Which puzzles get their whole answer.
enum class Answers { all, ofCleanPages, none };

/// For a puzzle that is no game: as the scanner has graded it.
Guidance guidanceFor(const scan::Puzzle& found, Answers answers);

} // namespace sudokucam::overlay
