#include "hints/walkthrough.h"
#include "puzzle/layout_plan.h"
#include "solve/generator.h"
#include "solve/solver.h"

#include <gtest/gtest.h>

namespace sudokucam::hints {
namespace {

using puzzle::Cell;
using puzzle::Digit;

TEST(Reasons, EveryOtherPlaceOfAHiddenSingleIsBlockedOrWasRuledOut) {
    int blockers = 0;
    for (int seed = 0; seed < 10; ++seed) {
        const solve::GeneratedPuzzle made = solve::generatePuzzle(seed, puzzle::Layout::classic(), 0);
        Position position = startOf(made.clues, made.solution, {});
        for (const Step& step : walkThrough(position)) {
            for (const Cell cell : step.technique == Technique::hiddenSingle
                                       ? position.layout.houses()[step.houses.front()].cells
                                       : Cells()) {
                const bool isBlocked = std::ranges::any_of(step.blockers, [&](Cell blocker) {
                    return position.filled[blocker] == step.placed && position.layout.arePeers(cell, blocker);
                });
                const bool isOther = position.filled[cell].isBlank() && cell != step.cells.front();
                ASSERT_EQ(std::ranges::count(step.blocked, cell), isOther ? 1 : 0);
                ASSERT_TRUE(!isOther || isBlocked || position.struck[cell].has(step.placed));
                blockers += static_cast<int>(isBlocked);
            }
            take(step, position);
        }
    }
    EXPECT_GT(blockers, 500);
}

TEST(Reasons, ACageListsJustTheCombinationsThatItsCellsAllow) {
    const puzzle::Layout layout = puzzle::makeLayout({.cages = {{10, {0, 1}}}});
    puzzle::Board filled;
    filled[Cell(0, 8)] = Digit(2);
    CandidateGrid grid(layout);
    grid.setCandidates(puzzle::candidatesOf(filled, layout), filled);
    const Step step =
        findSteps(grid, Technique::cageSum, Uniqueness::unknown, Findings::Wanted::easiest).at(0);
    EXPECT_EQ(step.combinations, (std::vector<std::vector<Digit>>{
                                     {Digit(1), Digit(9)}, {Digit(3), Digit(7)}, {Digit(4), Digit(6)}}));
}

} // namespace

} // namespace sudokucam::hints
