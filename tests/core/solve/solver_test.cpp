#include "solve/solver.h"

#include "puzzle/clash.h"
#include "puzzle/random.h"
#include "reference/plain_solver.h"
#include "solve/generator.h"

#include <gtest/gtest.h>

#include <map>

namespace sudokucam::solve {
namespace {

using puzzle::Board;
using puzzle::Cell;
using puzzle::Layout;

/// A proper puzzle with up to three cells changed, as a misreading would change them.
Board misreadPuzzle(int seed, const Layout& layout) {
    puzzle::Random random(seed);
    Board clues =
        generatePuzzle(seed, layout, (layout == Layout::diagonal() ? 21 : 24) + random.below(8)).clues;
    for (int changes = random.below(4); changes > 0; --changes) {
        clues[Cell::numbered(random.below(puzzle::kClassicCellCount), puzzle::kClassicSide)] =
            puzzle::Digit(random.below(2) * random.below(puzzle::kClassicSide + 1));
    }
    return clues;
}

/// Random digits that do not clash but need not have a solution. Such grids stall simple solvers.
Board sparseGrid(int seed, const Layout& layout) {
    puzzle::Random random(seed);
    Board clues;
    for (const int count = 12 + random.below(10); puzzle::countDigits(clues) < count;) {
        Board more = clues;
        more[Cell::numbered(random.below(puzzle::kClassicCellCount), puzzle::kClassicSide)] =
            puzzle::Digit(1 + random.below(puzzle::kClassicSide));
        clues = puzzle::findClash(more, layout) ? clues : more;
    }
    return clues;
}

void expectSolutionsHold(const SolveResult& result, const Board& clues, const Layout& layout) {
    if (result.outcome == Outcome::unique || result.outcome == Outcome::multiple) {
        EXPECT_TRUE(reference::solves(result.solution, clues, layout));
    }
    if (result.outcome == Outcome::multiple) {
        EXPECT_TRUE(reference::solves(result.secondSolution.value(), clues, layout));
        EXPECT_NE(result.solution, result.secondSolution.value());
    }
}

class SolverUnder : public testing::TestWithParam<Layout> {};

INSTANTIATE_TEST_SUITE_P(Rules, SolverUnder, testing::Values(Layout::classic(), Layout::diagonal()),
                         [](const auto& test) {
                             return std::string(test.param == Layout::diagonal() ? "diagonal" : "classic");
                         });

TEST_P(SolverUnder, AgreesWithThePlainSolverHoweverOftenItRetries) {
    constexpr std::array kOutcomeByCount{Outcome::unsolvable, Outcome::unique, Outcome::multiple};
    std::map<Outcome, int> seen;
    for (int seed = 0; seed < 600; ++seed) {
        const Board clues = misreadPuzzle(seed, GetParam());
        SCOPED_TRACE(puzzle::toString(clues));
        const Outcome expected = kOutcomeByCount[reference::findSolutions(clues, GetParam(), 2).size()];
        for (const SearchBudget budget : {SearchBudget{}, SearchBudget{1, std::nullopt}}) {
            const SolveResult result = solve(clues, GetParam(), budget);
            EXPECT_EQ(result.outcome, expected);
            expectSolutionsHold(result, clues, GetParam());
        }
        ++seen[expected];
    }
    for (const Outcome outcome : kOutcomeByCount) {
        EXPECT_GE(seen[outcome], 20);
    }
}

TEST_P(SolverUnder, NoSparseGridStallsIt) {
    for (int seed = 0; seed < 3000; ++seed) {
        const Board clues = sparseGrid(seed, GetParam());
        SCOPED_TRACE(puzzle::toString(clues));
        const SolveResult result = solve(clues, GetParam(), Effort::live);
        EXPECT_NE(result.outcome, Outcome::gaveUp);
        EXPECT_LE(result.nodes, 20'000);
        expectSolutionsHold(result, clues, GetParam());
    }
}

TEST_P(SolverUnder, JudgesEmptyAndFullBoards) {
    EXPECT_EQ(solve(Board(), GetParam()).outcome, Outcome::multiple);
    Board full = generatePuzzle(1, GetParam(), puzzle::kClassicCellCount).clues;
    EXPECT_EQ(solve(full, GetParam()).outcome, Outcome::unique);
    std::swap(full[Cell(0, 0)], full[Cell(0, 1)]);
    EXPECT_EQ(solve(full, GetParam()).outcome, Outcome::unsolvable);
}

TEST_P(SolverUnder, KnowsTheCellsInWhichSolutionsDiffer) {
    for (int seed = 0; seed < 20; ++seed) {
        const GeneratedPuzzle made = generatePuzzle(seed, GetParam(), 32);
        Board clues = made.clues;
        std::fill_n(clues.begin(), 12, puzzle::Digit());
        puzzle::PerCell<bool> expected;
        for (const Board& other : reference::findSolutions(clues, GetParam(), SIZE_MAX)) {
            for (const Cell cell : expected.cells()) {
                expected[cell] |= other[cell] != made.solution[cell];
            }
        }
        EXPECT_EQ(undecidedCells(clues, made.solution, GetParam()), expected) << seed;
    }
}

TEST(Solver, GivesUpWhenItsBudgetIsSpent) {
    const SolveResult result = solve(Board(), Layout::classic(), SearchBudget{1, 3});
    EXPECT_EQ(result.outcome, Outcome::gaveUp);
    EXPECT_EQ(result.nodes, 1 + 2 + 4 + 8);
}

TEST(Solver, RetriesAreRepeatable) {
    const SearchBudget budget{1, std::nullopt};
    EXPECT_EQ(solve(Board(), Layout::classic(), budget).solution,
              solve(Board(), Layout::classic(), budget).solution);
}

TEST(Solver, CluesNeedTheDiagonalsOnlyWhereThoseLeaveOneSolution) {
    const Board clues = generatePuzzle(1, Layout::diagonal(), 0).clues;
    EXPECT_EQ(solve(clues, Layout::classic()).outcome, Outcome::multiple);
    EXPECT_TRUE(needsDiagonals(clues, Layout::classic()));
    EXPECT_FALSE(needsDiagonals(clues, Layout::diagonal()));
    EXPECT_FALSE(needsDiagonals(Board(), Layout::classic()));
}

} // namespace
} // namespace sudokucam::solve
