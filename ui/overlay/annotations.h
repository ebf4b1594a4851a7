#pragma once

#include "overlay/step_drawing.h"
#include "scan/result.h"

namespace sudokucam::overlay {

/// What is to be drawn in one cell on the paper.
struct CellMarks {
    bool isWritten = false; ///< The player has an entry there.
    puzzle::Grade grade = puzzle::Grade::none;
    puzzle::Digit answer{}; ///< Drawn small if the cell has an entry.
    puzzle::Digit correctedClue{};
    puzzle::DigitSet candidates{};
};

/// What is to be drawn on one puzzle.
struct Annotations {
    scan::PuzzleId puzzle{};
    puzzle::PerCell<CellMarks> cells;
    std::optional<Hint> hint{};
};

/// Which puzzles get their whole answer.
enum class Answers { all, ofPagesWithoutEntries, none };

/// For a puzzle that is not on the board. It uses the scanner's own grades.
Annotations annotationsFor(const scan::Puzzle& found, Answers answers);

} // namespace sudokucam::overlay
