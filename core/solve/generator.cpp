#include "solve/generator.h"

#include "puzzle/random.h"
#include "solve/solver.h"

#include <utility>

namespace sudokucam::solve {
namespace {

using puzzle::Board;
using puzzle::Cell;

std::array<Cell, puzzle::kCellCount> shuffledCells(puzzle::Random& random) {
    std::array<Cell, puzzle::kCellCount> cells = puzzle::kAllCells;
    for (int last = puzzle::kCellCount - 1; last > 0; --last) {
        std::swap(cells[last], cells[random.below(last + 1)]);
    }
    return cells;
}

/// Adds random digits that leave a solution, until they leave only one.
Board randomSolution(puzzle::Rules rules, puzzle::Random& random) {
    Board board;
    for (const Cell cell : shuffledCells(random)) {
        SolveResult result;
        while (result.outcome == Outcome::unsolvable) {
            board[cell] = puzzle::Digit(1 + random.below(puzzle::kSide));
            result = solve(board, rules);
        }
        if (result.outcome == Outcome::unique) {
            return result.solution;
        }
    }
    return board;
}

} // namespace

GeneratedPuzzle generatePuzzle(std::uint64_t seed, puzzle::Rules rules, int clueCount) {
    puzzle::Random random(seed);
    const Board solution = randomSolution(rules, random);
    Board clues = solution;
    for (const Cell cell : shuffledCells(random)) {
        if (puzzle::countDigits(clues) <= clueCount) {
            break;
        }
        clues[cell] = puzzle::Digit();
        if (solve(clues, rules).outcome != Outcome::unique) {
            clues[cell] = solution[cell];
        }
    }
    return {clues, solution};
}

} // namespace sudokucam::solve
