#include "hints/walkthrough.h"
#include "puzzle/clash.h"
#include "solve/generator.h"
#include "variants/variants.h"

#include <gtest/gtest.h>

#include <set>

namespace sudokucam::hints {
namespace {

using puzzle::Cell;
using puzzle::Digit;
using puzzle::DigitSet;
using puzzle::Layout;

DigitSet setOf(std::initializer_list<int> values) {
    DigitSet digits;
    for (const int value : values) {
        digits = digits | DigitSet(Digit(value));
    }
    return digits;
}

TEST(Steps, NeverContradictTheSolutionAndAlwaysReachIt) {
    for (const Layout& layout : {Layout::classic(), Layout::diagonal()}) {
        std::set<Technique> met;
        // Until the rarest technique has come up.
        for (int seed = 0; seed < 40 || met.size() <= static_cast<std::size_t>(Technique::reveal); ++seed) {
            ASSERT_LT(seed, 1000);
            const solve::GeneratedPuzzle made = solve::generatePuzzle(seed, layout, 0);
            Position position{made.clues, {}, made.solution, layout};
            while (const std::optional<Step> step = nextStep(position)) {
                const Position before = position;
                take(*step, position);
                met.insert(step->technique);
                ASSERT_TRUE(position.filled != before.filled || position.struck != before.struck);
            }
            // Nothing that is placed or struck is ever taken back, so the end shows any slip.
            ASSERT_EQ(position.filled, made.solution) << seed;
            for (const Cell cell : position.struck.cells()) {
                ASSERT_FALSE(position.struck[cell].has(made.solution[cell])) << seed;
            }
        }
    }
}

TEST(Steps, HoldOnEveryLayout) {
    for (const variants::Kind& kind : variants::kKinds) {
        const puzzle::Layout layout = variants::randomSample(kind, 2).layout;
        const solve::GeneratedPuzzle made = solve::generatePuzzle(2, layout, kind.clueCount);
        Position position{made.clues, puzzle::Candidates(kind.side), made.solution, layout};
        int deductions = 0;
        while (const std::optional<Step> step = nextStep(position)) {
            take(*step, position);
            deductions += static_cast<int>(step->technique != Technique::reveal);
        }
        EXPECT_EQ(position.filled, made.solution) << kind;
        EXPECT_GE(2 * deductions, std::ssize(layout.cells()) - countDigits(made.clues)) << kind;
        for (const Cell cell : layout.cells()) {
            ASSERT_FALSE(position.struck[cell].has(made.solution[cell])) << kind;
        }
    }
}

TEST(Steps, AnXWingStrikesTheRestOfItsColumns) {
    puzzle::Candidates marks = puzzle::candidatesOf({}, Layout::classic());
    for (const Cell cell : marks.cells()) {
        if ((cell.row() == 1 || cell.row() == 6) && cell.column() != 2 && cell.column() != 7) {
            marks[cell] = marks[cell] - setOf({4});
        }
    }
    const Step step = findDeduction(marks, Layout::classic()).value();
    EXPECT_EQ(step.technique, Technique::xWing);
    for (const Cell cell : step.struck.cells()) {
        const bool isStruck =
            (cell.column() == 2 || cell.column() == 7) && cell.row() != 1 && cell.row() != 6;
        EXPECT_EQ(step.struck[cell], isStruck ? setOf({4}) : DigitSet());
    }
}

TEST(Steps, TheEasiestComesFirst) {
    puzzle::Candidates marks = puzzle::candidatesOf({}, Layout::classic());
    const auto technique = [&] { return findDeduction(marks, Layout::classic()).value().technique; };
    EXPECT_EQ(findDeduction(marks, Layout::classic()), std::nullopt);
    marks[Cell(0, 0)] = setOf({1, 2});
    marks[Cell(0, 5)] = setOf({1, 3});
    marks[Cell(5, 0)] = setOf({2, 3});
    EXPECT_EQ(technique(), Technique::xyWing);
    EXPECT_EQ(findDeduction(marks, Layout::classic()).value().struck[Cell(5, 5)], setOf({3}));
    marks[Cell(0, 8)] = setOf({2, 3});
    EXPECT_EQ(technique(), Technique::nakedTriple);
    marks[Cell(8, 8)] = setOf({2, 3});
    EXPECT_EQ(technique(), Technique::nakedPair);
    marks[Cell(7, 3)] = setOf({9});
    EXPECT_EQ(technique(), Technique::nakedSingle);
}

TEST(Steps, PencilMarksAreTheDigitsThatWouldNotClash) {
    const puzzle::Board clues = solve::generatePuzzle(5, Layout::diagonal(), 25).clues;
    for (const Layout& layout : {Layout::classic(), Layout::diagonal()}) {
        const puzzle::Candidates marks = puzzle::candidatesOf(clues, layout);
        for (const Cell cell : marks.cells()) {
            for (const Digit digit : DigitSet::upTo(puzzle::kClassicSide).digits()) {
                puzzle::Board tried = clues;
                tried[cell] = digit;
                EXPECT_EQ(marks[cell].has(digit), clues[cell].isBlank() && !puzzle::findClash(tried, layout));
            }
        }
    }
}

} // namespace
} // namespace sudokucam::hints
