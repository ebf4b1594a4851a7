#include "solve/generator.h"

#include "reference/plain_solver.h"

#include <gtest/gtest.h>

#include <set>

namespace sudokucam::solve {
namespace {

using puzzle::Layout;

TEST(Generator, MakesDifferentPuzzlesWithOneSolutionEach) {
    for (const Layout& layout : {Layout::classic(), Layout::diagonal()}) {
        std::set<std::string> solutions;
        for (int seed = 0; seed < 30; ++seed) {
            const GeneratedPuzzle made = generatePuzzle(seed, layout, 30 + seed);
            EXPECT_EQ(puzzle::countDigits(made.clues), 30 + seed);
            EXPECT_EQ(reference::findSolutions(made.clues, layout, 2), std::vector{made.solution});
            solutions.insert(puzzle::toString(made.solution));
        }
        EXPECT_EQ(solutions.size(), 30U);
    }
}

TEST(Generator, StopsWhereNoClueCanBeSpared) {
    const puzzle::Board clues = generatePuzzle(1, Layout::classic(), 0).clues;
    for (const puzzle::Cell cell : puzzle::Layout::classic().cells()) {
        puzzle::Board fewer = clues;
        fewer[cell] = puzzle::Digit();
        EXPECT_EQ(reference::findSolutions(fewer, Layout::classic(), 2).size(), fewer == clues ? 1U : 2U);
    }
}

// The demo and every rendered test scene depend on this.
TEST(Generator, ASeedNamesOnePuzzleOnEveryPlatform) {
    EXPECT_EQ(puzzle::toString(generatePuzzle(1, Layout::classic(), 30).clues),
              "3.59.1.2..4.6......12..7.956.3..82.9...5.2.6...9.6...1.....6..2.28....1.....5...3");
}

} // namespace
} // namespace sudokucam::solve
