#pragma once

#include "verdict/verdict.h"

#include <bitset>

namespace sudokucam::verdict {

/// By the cells' numbers.
using CellFlags = std::bitset<std::size_t{puzzle::kLargestSide} * puzzle::kLargestSide>;

/// How a frame's reading bears on an answer found earlier. A killer's sums count as clues.
struct AnswerCheck {
    int side = puzzle::kClassicSide;
    int cluesInView = 0;
    int cluesInked = 0;    ///< Of those, with ink where it should be, legible or not.
    int cluesAgreeing = 0; ///< Of those, read as the same digit.

    /// Cells that have surely lost their clue, or show one that is not the solution's, or point to another
    /// solution.
    CellFlags contradicting;

    /// Enough to take a newly found grid for that puzzle.
    [[nodiscard]] bool identifies() const;
    /// The digits are legible and right.
    [[nodiscard]] bool confirms() const;
    /// It is some other page.
    [[nodiscard]] bool refutes() const;
};

/// The answer is a solved verdict.
AnswerCheck checkAnswer(const Verdict& answer, const page::Reading& reading);

/// Fills in those of the cells that were unseen or doubtful at the time, where this reading is sure and fits
/// the solution.
void completeAnswer(Verdict& answer, const page::Reading& reading, std::span<const puzzle::Cell> cells);

} // namespace sudokucam::verdict
