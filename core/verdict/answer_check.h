#pragma once

#include "verdict/verdict.h"

#include <bitset>

namespace sudokucam::verdict {

/// By the cells' numbers.
using CellFlags = std::bitset<puzzle::kClassicCellCount>;

/// How a frame's reading bears on an answer found earlier.
struct AnswerCheck {
    int cluesInView = 0;
    int cluesInked = 0;    ///< Of those, with ink where it should be, legible or not.
    int cluesAgreeing = 0; ///< Of those, read as the same digit.

    /// Cells that have surely lost their clue, or show one that is not the solution's.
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

/// Fills in cells that were unseen or doubtful at the time, where this reading is sure and fits the solution.
void completeAnswer(Verdict& answer, const page::Reading& reading);

} // namespace sudokucam::verdict
