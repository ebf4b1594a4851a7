#pragma once

#include "puzzle/board.h"
#include "puzzle/layout.h"

#include <vector>

/// Slow and plain, to check the real solver against. They share only the layout's houses and cages.
namespace sudokucam::reference {

/// Whether `solution` is full, keeps the clues and obeys the rules.
bool solves(const puzzle::Board& solution, const puzzle::Board& clues, const puzzle::Layout& layout);

/// Up to `limit` solutions.
std::vector<puzzle::Board> findSolutions(const puzzle::Board& clues, const puzzle::Layout& layout,
                                         std::size_t limit);

} // namespace sudokucam::reference
