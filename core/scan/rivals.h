#pragma once

#include "puzzle/solver.h"
#include "scan/reading.h"

#include <optional>

namespace sudokucam::scan {

/// The likeliest reading of each cell; unseen cells are blank.
puzzle::Board likeliestClues(const GridEvidence& evidence);

/// The solution of the likeliest reading that is a proper puzzle, provided that it is not much less likely
/// than the readers' first choice, and that every reading with another solution is far less likely still.
/// An unseen cell counts as empty, which is safe: fewer clues can add solutions but never change one.
std::optional<puzzle::Board> unrivalledSolution(const GridEvidence& evidence, puzzle::Rules rules,
                                                puzzle::Effort effort);

} // namespace sudokucam::scan
