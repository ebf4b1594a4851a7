#include "puzzle/edges.h"
#include "puzzle/layout_edits.h"
#include "verdict/verdict.h"

#include <gtest/gtest.h>

namespace sudokucam::verdict {
namespace {

constexpr float kBeyondDoubt = 20; // nats

/// Its solution is 1234 3412 2143 4321.
puzzle::Layout smallKiller() {
    return puzzle::makeLayout({.side = 4,
                               .cages = {{1, {0}},
                                         {5, {1, 2}},
                                         {6, {3, 7}},
                                         {5, {4, 8}},
                                         {5, {5, 6}},
                                         {4, {9, 13}},
                                         {7, {10, 11}},
                                         {4, {12}},
                                         {3, {14, 15}}}});
}

/// A page without clues, whose walls, cages and sums leave no doubt.
page::Reading readingOf(const puzzle::Layout& layout) {
    page::Reading reading(layout.side());
    page::CageOdds cages{{}, decltype(page::CageOdds::sums)(layout.side())};
    for (const puzzle::Cell cell : layout.cells()) {
        reading.set(cell, page::certainly(page::Kind::empty, 0, layout.digitCount()));
        reading.isClear[cell] = true;
        const puzzle::Cage* cage = puzzle::cageOf(layout, cell);
        digits::SumCosts& costs = cages.sums[cell].emplace();
        costs.fill(kBeyondDoubt);
        costs[cage->cells.front() == cell ? cage->sum : 0] = 0;
    }
    const puzzle::PerCell<int> regions = puzzle::regionsOf(layout);
    for (const auto [from, to] : puzzle::edgesOfSquare(layout.side())) {
        reading.walls.push_back(regions[from] == regions[to] ? -kBeyondDoubt : kBeyondDoubt);
        cages.borders.push_back(puzzle::cageOf(layout, from) == puzzle::cageOf(layout, to) ? -kBeyondDoubt
                                                                                           : kBeyondDoubt);
    }
    reading.cages = cages;
    return reading;
}

digits::SumCosts& sumIn(page::Reading& reading, int cell) {
    return reading.cages.value().sums[puzzle::Cell::numbered(cell, reading.side())].value();
}

Verdict decideExhaustively(const page::Reading& reading) {
    solve::BudgetedSolver solver(solve::Effort::exhaustive);
    return decide(reading, puzzle::RulesChoice::automatic, solver);
}

TEST(Cages, AMisreadSumIsMendedByTheTotal) {
    page::Reading reading = readingOf(smallKiller());
    sumIn(reading, 3)[6] = 5;
    sumIn(reading, 3)[5] = 0;
    const Verdict verdict = decideExhaustively(reading);
    EXPECT_EQ(verdict.layout, smallKiller());
    EXPECT_EQ(puzzle::toString(verdict.solution.value(), verdict.layout), "1234341221434321");
}

TEST(Cages, ASumThatIsGoneFollowsFromTheTotalAndNoOtherCageIsChangedForIt) {
    const puzzle::Layout layout = smallKiller();
    for (const puzzle::Cage& cage : layout.cages()) {
        page::Reading reading = readingOf(layout);
        digits::SumCosts& costs = sumIn(reading, cage.cells.front().number(4));
        std::swap(costs[0], costs[cage.sum]);
        const Verdict verdict = decideExhaustively(reading);
        EXPECT_EQ(verdict.status, Status::solved) << cage.sum;
        EXPECT_EQ(verdict.layout, layout) << cage.sum;
    }
}

TEST(Cages, AnyOneMisreadOutlineIsMendedByTheSums) {
    for (std::size_t edge = 0; edge < puzzle::edgesOfSquare(4).size(); ++edge) {
        page::Reading reading = readingOf(smallKiller());
        reading.cages.value().borders[edge] /= -5;
        const Verdict verdict = decideExhaustively(reading);
        EXPECT_EQ(verdict.status, Status::solved) << edge;
        EXPECT_EQ(verdict.layout, smallKiller()) << edge;
    }
}

TEST(Cages, TwoDoubtsThatCancelBlockTheAnswerExactlyWhenTheyAllowAnother) {
    const puzzle::Layout layout = smallKiller();
    int blocked = 0;
    for (const puzzle::Cage& raised : layout.cages()) {
        for (const puzzle::Cage& lowered : layout.cages()) {
            for (int step = 1; step < std::min(4, lowered.sum) && raised != lowered; ++step) {
                puzzle::LayoutPlan rival = puzzle::planOf(layout);
                rival.cages[&raised - layout.cages().data()].sum += step;
                rival.cages[&lowered - layout.cages().data()].sum -= step;
                const bool isProper = !puzzle::findFault(rival) &&
                                      solve::solve(puzzle::Board(4), puzzle::makeLayout(rival)).outcome ==
                                          solve::Outcome::unique;
                page::Reading reading = readingOf(layout);
                sumIn(reading, raised.cells.front().number(4))[raised.sum + step] = 2;
                sumIn(reading, lowered.cells.front().number(4))[lowered.sum - step] = 2;
                EXPECT_EQ(decideExhaustively(reading).status == Status::solved, !isProper);
                blocked += static_cast<int>(isProper);
            }
        }
    }
    EXPECT_GT(blocked, 0);
}

} // namespace
} // namespace sudokucam::verdict
