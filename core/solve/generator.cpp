#include "solve/generator.h"

#include "puzzle/random.h"
#include "solve/solver.h"

#include <stdexcept>
#include <utility>

namespace sudokucam::solve {
namespace {

using puzzle::Board;
using puzzle::Cell;

std::vector<Cell> shuffledCells(const puzzle::Layout& layout, puzzle::Random& random) {
    std::vector<Cell> cells = layout.cells();
    for (int last = static_cast<int>(cells.size()) - 1; last > 0; --last) {
        std::swap(cells[last], cells[random.below(last + 1)]);
    }
    return cells;
}

/// Adds random digits that keep the grid solvable, until the solution is unique. A large grid that is half
/// full of random digits is too hard to decide, so without the fast solver only the first few are random, and
/// the search fills in the rest.
Board randomSolution(const puzzle::Layout& layout, puzzle::Random& random) {
    Board board(layout.side());
    SolveResult result = solve(board, layout);
    if (result.outcome == Outcome::unsolvable || result.outcome == Outcome::gaveUp) {
        throw std::invalid_argument("the layout has no known solution");
    }
    for (const Cell cell : shuffledCells(layout, random)) {
        if (result.outcome == Outcome::unique ||
            (!hasFastSolver(layout) && puzzle::countDigits(board) == layout.digitCount())) {
            break;
        }
        do {
            board[cell] = puzzle::Digit(1 + random.below(layout.digitCount()));
            result = solve(board, layout);
        } while (result.outcome == Outcome::unsolvable || result.outcome == Outcome::gaveUp);
    }
    return result.solution;
}

} // namespace

GeneratedPuzzle generatePuzzle(std::uint64_t seed, const puzzle::Layout& layout, int clueCount) {
    puzzle::Random random(seed);
    const Board solution = randomSolution(layout, random);
    Board clues = solution;
    for (const Cell cell : shuffledCells(layout, random)) {
        if (puzzle::countDigits(clues) <= clueCount) {
            break;
        }
        clues[cell] = puzzle::Digit();
        if (solve(clues, layout, Effort::live).outcome != Outcome::unique) {
            clues[cell] = solution[cell];
        }
    }
    return {clues, solution};
}

} // namespace sudokucam::solve
