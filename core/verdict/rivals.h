#pragma once

#include "page/reading.h"
#include "solve/budgeted_solver.h"
#include "solve/solver.h"
#include "verdict/layouts.h"

#include <optional>

namespace sudokucam::verdict {

/// Whether a cell that seems empty may be hiding a clue.
enum class HiddenClues { none, possible };

/// The likeliest reading of each cell; unseen cells are blank.
puzzle::Board likeliestClues(const page::GridEvidence& evidence);

struct Answer {
    puzzle::Layout layout;
    puzzle::Board solution;
};

/// The solution of the likeliest reading that is a proper puzzle, provided that it is not much less likely
/// than the readers' first choice, and that every reading with another solution is far less likely still.
/// An unseen cell counts as empty, which is safe: fewer clues can add solutions but never change one.
/// The evidence is for the layouts' square, and has a cost for each of its digits.
std::optional<Answer> unrivalledAnswer(const page::GridEvidence& evidence, const LayoutReadings& layouts,
                                       solve::BudgetedSolver& solver, HiddenClues hidden = HiddenClues::none);

} // namespace sudokucam::verdict
