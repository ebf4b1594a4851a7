#pragma once

#include "verdict/verdict.h"

#include <bitset>

namespace sudokucam::verdict {

/// Indexed by Cell::number.
using CellFlags = std::bitset<std::size_t{puzzle::kLargestSide} * puzzle::kLargestSide>;

/// How well a frame's reading agrees with an answer found earlier. A killer's sums count as clues.
struct AnswerCheck {
    int side = puzzle::kClassicSide;
    int cluesInView = 0;
    int cluesInked = 0;    ///< Clues in view that have ink, legible or not.
    int cluesAgreeing = 0; ///< Clues in view that are read as the same digit.

    /// Cells that have surely lost their clue, show a clue not in the solution, or suggest another solution.
    CellFlags contradicting;

    /// Whether the agreement is enough to recognise a newly found grid as the same puzzle.
    [[nodiscard]] bool identifies() const;
    /// Whether enough clues are legible and agree for the answer to be kept.
    [[nodiscard]] bool confirms() const;
    /// Whether the frame shows some other page.
    [[nodiscard]] bool refutes() const;
};

/// `answer` must be solved.
AnswerCheck checkAnswer(const Verdict& answer, const page::Reading& reading);

/// Updates each of `cells` that was unseen or doubtful in the answer, if this reading of it is sure and fits
/// the solution.
void completeAnswer(Verdict& answer, const page::Reading& reading, std::span<const puzzle::Cell> cells);

} // namespace sudokucam::verdict
