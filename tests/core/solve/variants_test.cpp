#include "reference/plain_solver.h"
#include "variants/variants.h"

#include "puzzle/layout_plan.h"
#include "puzzle/random.h"
#include "solve/budgeted_solver.h"
#include "solve/generator.h"
#include "solve/implied_sums.h"
#include "solve/solver.h"

#include <gtest/gtest.h>

#include <map>

namespace sudokucam::solve {
namespace {

using puzzle::Board;
using puzzle::Cell;

/// The sample's clues: unchanged, made unique by more clues, or spoilt by a wrong one.
Board cluesOfAnyOutcome(const variants::Sample& sample, int seed) {
    Board clues = sample.clues;
    const std::vector<Cell>& cells = sample.layout.cells();
    for (SolveResult result; seed % 3 != 0 && (result = solve(clues, sample.layout)).secondSolution;) {
        const Cell open = *std::ranges::find_if(
            cells, [&](Cell cell) { return result.solution[cell] != result.secondSolution.value()[cell]; });
        clues[open] = sample.solution[open];
    }
    if (seed % 3 == 2) {
        puzzle::Random random(seed);
        const Cell cell = cells[random.below(static_cast<int>(cells.size()))];
        clues[cell] = puzzle::Digit(sample.solution[cell].value() % sample.layout.digitCount() + 1);
    }
    return clues;
}

class GeneralSolver : public testing::TestWithParam<variants::Kind> {};

INSTANTIATE_TEST_SUITE_P(Kinds, GeneralSolver, testing::ValuesIn(variants::kKinds),
                         testing::PrintToStringParamName());

TEST_P(GeneralSolver, AgreesWithThePlainSolver) {
    constexpr std::array kOutcomeByCount{Outcome::unsolvable, Outcome::unique, Outcome::multiple};
    std::map<Outcome, int> seen;
    for (int seed = 0; seed < (GetParam().side < puzzle::kClassicSide ? 150 : 24); ++seed) {
        SCOPED_TRACE(seed);
        const variants::Sample sample = variants::randomSample(GetParam(), seed);
        const Board clues = cluesOfAnyOutcome(sample, seed);
        const Outcome expected = kOutcomeByCount[reference::findSolutions(clues, sample.layout, 2).size()];
        for (const SearchBudget budget : {SearchBudget{}, SearchBudget{1, std::nullopt}}) {
            const SolveResult result = solve(clues, sample.layout, budget);
            ASSERT_EQ(result.outcome, expected);
            EXPECT_TRUE(expected == Outcome::unsolvable ||
                        reference::solves(result.solution, clues, sample.layout));
            if (expected == Outcome::multiple) {
                EXPECT_TRUE(reference::solves(result.secondSolution.value(), clues, sample.layout));
                EXPECT_NE(result.secondSolution, result.solution);
            }
        }
        ++seen[expected];
    }
    for (const Outcome outcome : kOutcomeByCount) {
        EXPECT_GE(seen[outcome], 2);
    }
}

TEST_P(GeneralSolver, GeneratesProperPuzzles) {
    const puzzle::Layout layout = variants::randomSample(GetParam(), 1).layout;
    const GeneratedPuzzle made = generatePuzzle(1, layout, GetParam().clueCount);
    EXPECT_LT(countDigits(made.clues), std::ssize(layout.cells()) * 2 / 3);
    EXPECT_EQ(reference::findSolutions(made.clues, layout, 2), std::vector{made.solution});
}

TEST(ImpliedSums, HoldInTheSolution) {
    int differences = 0;
    for (int seed = 0; seed < 30; ++seed) {
        const variants::Sample sample = variants::randomSample({"", puzzle::Rules::killer, 9}, seed);
        for (const ImpliedSum& left : findImpliedSums(sample.layout, 8)) {
            int total = 0;
            for (const Cell cell : left.added) {
                total += sample.solution[cell].value();
            }
            for (const Cell cell : left.subtracted) {
                total -= sample.solution[cell].value();
            }
            ASSERT_EQ(total, left.total) << seed;
            differences += static_cast<int>(!left.subtracted.empty());
        }
    }
    EXPECT_GE(differences, 100);
}

TEST(Solver, APigeonholeEndsAtTheLimitOfWork) {
    // Fourteen cells of one row must each take a digit up to 13, which no constraint sees by itself.
    const Board clues(16);
    puzzle::LayoutPlan plan{16};
    for (int column = 0; column < 14; ++column) {
        plan.cages.push_back({14, {column, 16 * (4 + column % 12) + column}});
    }
    const SolveResult result = solve(clues, makeLayout(plan), SearchBudget{.restarts = {}, .work = 100'000});
    EXPECT_EQ(result.outcome, Outcome::gaveUp);
    EXPECT_LT(result.work, 110'000);
}

TEST(BudgetedSolver, ComesToTheSameEndOverManyShortFrames) {
    int spread = 0;
    for (const variants::Kind& kind : variants::kKinds) {
        for (int seed = 0; seed < 6 && kind.side <= puzzle::kClassicSide; ++seed) {
            const variants::Sample sample = variants::randomSample(kind, seed);
            const Board clues = cluesOfAnyOutcome(sample, seed);
            const SolveResult whole = solve(clues, sample.layout);
            BudgetedSolver solver(Effort::live, whole.work / 2 + 1);
            SolveResult result = solver.solve(clues, sample.layout);
            spread += static_cast<int>(result.outcome == Outcome::gaveUp);
            for (int frame = 0; result.outcome == Outcome::gaveUp && frame < 5000; ++frame) {
                solver.refill();
                result = solver.solve(clues, sample.layout);
            }
            ASSERT_EQ(result.outcome, whole.outcome) << kind << seed;
            EXPECT_TRUE(whole.outcome != Outcome::unique || result.solution == whole.solution);
        }
    }
    EXPECT_GE(spread, 5);
}

} // namespace
} // namespace sudokucam::solve
