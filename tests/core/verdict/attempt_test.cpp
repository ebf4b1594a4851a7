#include "puzzle/random.h"
#include "readings.h"
#include "solve/generator.h"
#include "verdict/verdict.h"

#include <gtest/gtest.h>

namespace sudokucam::verdict {
namespace {

using page::Kind;
using puzzle::Cell;
using puzzle::Check;
using puzzle::Digit;

class Attempts : public testing::Test {
protected:
    [[nodiscard]] Verdict decided() const {
        solve::BudgetedSolver solver(solve::Effort::live);
        return decide(reading, puzzle::RulesChoice::automatic, solver);
    }
    [[nodiscard]] Check check() const { return tallyOf(decided().cells).check(); }

    solve::GeneratedPuzzle truth = solve::generatePuzzle(2, puzzle::Layout::classic(), 28);
    page::Reading reading = sureReading(truth.clues);
    Cell open =
        *std::ranges::find_if(truth.clues.cells(), [&](Cell cell) { return truth.clues[cell].isBlank(); });
    Digit right = truth.solution[open];
    Digit wrong{right.value() % 9 + 1};
};

TEST_F(Attempts, PassUnderALowMarginAreMistakesOverAHighOneAndUnreadableBetween) {
    EXPECT_EQ(check(), Check::none);
    for (const auto& [lead, digit, outcome] :
         {std::tuple(1.F, right, Check::correct), std::tuple(7.F, Digit(), Check::unsure),
          std::tuple(14.F, wrong, Check::mistakes)}) {
        reading.set(open, between(wrong, right, lead, Kind::entry));
        EXPECT_EQ(decided().cells[open].attempt.digit, digit) << lead;
        EXPECT_EQ(check(), outcome) << lead;
    }
}

TEST_F(Attempts, AMarkThatMayBeANoteIsNotAccused) {
    page::CellOdds odds = page::certainly(Kind::entry, wrong.value());
    odds.kindLogs[static_cast<int>(Kind::notes)] = -1;
    reading.set(open, odds);
    EXPECT_EQ(check(), Check::unsure);
}

TEST_F(Attempts, AShapelessMarkDoesNotPass) {
    reading.set(open, page::certainly(Kind::entry));
    EXPECT_EQ(check(), Check::unsure);
}

TEST_F(Attempts, ARememberedAnswerDoesNotClearACellThatIsNowHidden) {
    Verdict remembered = decided();
    const Cell other = *std::ranges::find_if(
        truth.clues.cells(), [&](Cell cell) { return cell > open && truth.clues[cell].isBlank(); });
    reading.set(open, page::certainly(Kind::entry, right.value()));
    reading.set(other, page::certainly(Kind::damaged));
    readAttempts(remembered, reading);
    EXPECT_EQ(tallyOf(remembered.cells).check(), Check::unsure);
}

TEST_F(Attempts, ThatLookLikeCluesAndClashAreNotYesterdaysAnswer) {
    puzzle::Board finished = truth.solution;
    finished[open] = wrong;
    reading = sureReading(finished);
    EXPECT_EQ(decided().status, Status::unsolvable);
    EXPECT_TRUE(decided().clash);
}

TEST_F(Attempts, APageIsNotCorrectWhileACellIsOutOfSight) {
    reading.set(open, page::certainly(Kind::entry, right.value()));
    const Cell other = *std::ranges::find_if(
        truth.clues.cells(), [&](Cell cell) { return cell > open && truth.clues[cell].isBlank(); });
    reading.set(other, page::certainly(Kind::damaged));
    EXPECT_EQ(check(), Check::unsure);
}

TEST_F(Attempts, NeverInfluenceTheSolution) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        puzzle::Random random(seed);
        int mistakes = 0;
        reading = sureReading(truth.clues);
        for (const Cell cell : truth.clues.cells()) {
            if (const Digit digit(1 + random.below(9)); truth.clues[cell].isBlank() && random.below(10) < 7) {
                reading.set(cell, page::certainly(Kind::entry, digit.value()));
                mistakes += static_cast<int>(digit != truth.solution[cell]);
            }
        }
        EXPECT_EQ(decided().solution, truth.solution) << seed;
        EXPECT_EQ(tallyOf(decided().cells).wrong, mistakes) << seed;
    }
}

} // namespace
} // namespace sudokucam::verdict
