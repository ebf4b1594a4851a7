#include "puzzle/generator.h"

#include "puzzle/random.h"
#include "puzzle/solver.h"

#include <utility>

namespace sudokucam::puzzle {
namespace {

std::array<Cell, kCellCount> shuffledCells(Random& random) {
    std::array<Cell, kCellCount> cells = kAllCells;
    for (int last = kCellCount - 1; last > 0; --last) {
        std::swap(cells[last], cells[random.below(last + 1)]);
    }
    return cells;
}

/// Adds random digits that leave a solution, until they leave only one.
Board randomSolution(Rules rules, Random& random) {
    Board board;
    for (const Cell cell : shuffledCells(random)) {
        SolveResult result;
        while (result.outcome == Outcome::unsolvable) {
            board[cell] = Digit(1 + random.below(kSide));
            result = solve(board, rules);
        }
        if (result.outcome == Outcome::unique) {
            return result.solution;
        }
    }
    return board;
}

} // namespace

GeneratedPuzzle generatePuzzle(std::uint64_t seed, Rules rules, int clueCount) {
    Random random(seed);
    const Board solution = randomSolution(rules, random);
    Board clues = solution;
    for (const Cell cell : shuffledCells(random)) {
        if (countDigits(clues) <= clueCount) {
            break;
        }
        clues[cell] = Digit();
        if (solve(clues, rules).outcome != Outcome::unique) {
            clues[cell] = solution[cell];
        }
    }
    return {clues, solution};
}

} // namespace sudokucam::puzzle
