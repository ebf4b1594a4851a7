#include "puzzle/random.h"
#include "readings.h"
#include "solve/generator.h"
#include "variants/variants.h"
#include "verdict/rivals.h"
#include "verdict/verdict.h"

#include <gtest/gtest.h>

namespace sudokucam::verdict {
namespace {

using digits::Evidence;
using page::Reading;
using puzzle::Board;
using puzzle::Cell;
using puzzle::Digit;
using puzzle::Layout;
using puzzle::RulesChoice;
using solve::Outcome;

Verdict judge(const Reading& reading, RulesChoice choice = RulesChoice::automatic) {
    solve::BudgetedSolver solver(solve::Effort::exhaustive);
    return decide(reading, choice, solver);
}

TEST(Rivals, AreSoughtInAnyLayout) {
    for (const variants::Kind& kind : variants::kKinds) {
        const Layout layout = variants::randomSample(kind, 4).layout;
        if (layout.digitCount() > digits::kDigitCount || kind.rules == puzzle::Rules::killer) {
            continue; // the readers know no more digits, and a killer may need no clue
        }
        const solve::GeneratedPuzzle made = solve::generatePuzzle(4, layout, 0);
        page::GridEvidence evidence(kind.side);
        for (const Cell cell : layout.cells()) {
            const Digit clue = made.clues[cell];
            evidence[cell] = page::certainly(clue.isBlank() ? page::Kind::empty : page::Kind::clue,
                                             clue.value(), layout.digitCount())
                                 .clueEvidence();
        }
        solve::BudgetedSolver solver(solve::Effort::exhaustive);
        EXPECT_EQ(unrivalledAnswer(evidence, {{{layout}}}, solver).value().solution, made.solution) << kind;

        // Every clue is needed, so a clue that may be an empty cell leaves a rival.
        const Cell needed =
            *std::ranges::find_if(layout.cells(), [&](Cell cell) { return !made.clues[cell].isBlank(); });
        evidence[needed] = Evidence(0.5F, page::certainly(page::Kind::clue, 0, layout.digitCount()).costs);
        EXPECT_FALSE(unrivalledAnswer(evidence, {{{layout}}}, solver)) << kind;
    }
}

TEST(Verdict, BesideAHiddenCellNoAnswerRestsOnAMarkThatMayBeAnEntry) {
    const solve::GeneratedPuzzle made = solve::generatePuzzle(1, Layout::classic(), 0);
    for (const Cell cell : made.solution.cells()) {
        Reading reading = sureReading(made.clues);
        const Cell hidden = *std::ranges::find_if(
            made.clues.cells(), [&](Cell other) { return other != cell && made.clues[other].isBlank(); });
        reading.evidence[hidden].reset();
        page::CellOdds odds = page::certainly(page::Kind::clue, made.solution[cell].value());
        odds.kindLogs[static_cast<int>(page::Kind::entry)] = -5;
        reading.set(cell, odds);
        EXPECT_EQ(judge(reading).status == Status::solved, made.clues[cell].isBlank());
    }
}

/// A clue's cell, and a wrong digit for it with which the solver gives the wanted outcome.
std::pair<Cell, Digit> misreading(const Board& clues, Outcome wanted) {
    for (const Cell cell : clues.cells()) {
        for (int value = 1; value <= 9 && !clues[cell].isBlank(); ++value) {
            Board changed = clues;
            changed[cell] = Digit(value);
            if (changed != clues && solve::solve(changed, Layout::classic()).outcome == wanted) {
                return {cell, Digit(value)};
            }
        }
    }
    throw std::logic_error("this puzzle has no such misreading");
}

const solve::GeneratedPuzzle& sparsePuzzle() {
    static const solve::GeneratedPuzzle sparse = solve::generatePuzzle(3, Layout::classic(), 22);
    return sparse;
}

TEST(Verdict, RepairsADoubtfulCellAndMarksIt) {
    const auto [cell, wrong] = misreading(sparsePuzzle().clues, Outcome::unsolvable);
    Reading reading = sureReading(sparsePuzzle().clues);
    reading.set(cell, between(wrong, sparsePuzzle().clues[cell], 2));
    const Verdict verdict = judge(reading);
    EXPECT_EQ(verdict.solution, sparsePuzzle().solution);
    EXPECT_EQ(verdict.cells[cell].digit, sparsePuzzle().clues[cell]);
    EXPECT_TRUE(verdict.cells[cell].repaired);
}

TEST(Verdict, LeavesASureCellAloneAndSaysUnsolvable) {
    const auto [cell, wrong] = misreading(sparsePuzzle().clues, Outcome::unsolvable);
    Reading reading = sureReading(sparsePuzzle().clues);
    reading.set(cell, between(wrong, sparsePuzzle().clues[cell], 12));
    EXPECT_EQ(judge(reading).status, Status::unsolvable);
}

TEST(Verdict, WithholdsAUniqueSolutionThatHasARival) {
    const auto [cell, rival] = misreading(sparsePuzzle().clues, Outcome::unique);
    Reading reading = sureReading(sparsePuzzle().clues);
    reading.set(cell, between(sparsePuzzle().clues[cell], rival, 3));
    EXPECT_EQ(judge(reading).status, Status::uncertain);
    EXPECT_FALSE(judge(reading).solution);
    reading.set(cell, between(sparsePuzzle().clues[cell], rival, 15));
    EXPECT_EQ(judge(reading).status, Status::solved);
}

TEST(Verdict, DoesNotCountOneConfusionOnceForEachClue) {
    const Board& clues = sparsePuzzle().clues;
    Reading reading = sureReading(clues);
    for (const Cell cell : clues.cells()) {
        if (clues[cell] == Digit(2) || clues[cell] == Digit(7)) {
            reading.set(cell, between(Digit(9 - clues[cell].value()), clues[cell], 3));
        }
    }
    EXPECT_EQ(judge(reading).status, Status::uncertain);
}

TEST(Verdict, AMarkThatMayBeThePlayersIsAClueOnlyIfThePuzzleNeedsIt) {
    const Board& clues = sparsePuzzle().clues;
    const Board& solution = sparsePuzzle().solution;
    for (const bool isNeeded : {false, true}) {
        const Cell cell = *std::ranges::find_if(
            clues.cells(), [&](Cell other) { return clues[other].isBlank() != isNeeded; });
        Reading reading = sureReading(clues);
        page::CellOdds tie = page::certainly(page::Kind::clue, solution[cell].value());
        tie.kindLogs[static_cast<int>(page::Kind::entry)] = -0.5F;
        tie.writtenOdds = 0;
        reading.set(cell, tie);
        EXPECT_EQ(judge(reading).solution, solution);
        EXPECT_EQ(judge(reading).cells[cell].digit, clues[cell]);
    }
}

TEST(Verdict, AsksOnlyAboutTheCellsThatStandInTheWay) {
    const Board& clues = sparsePuzzle().clues;
    const auto [cell, rival] = misreading(clues, Outcome::unique);
    const Cell smudged =
        *std::ranges::find_if(clues.cells(), [&](Cell other) { return clues[other].isBlank(); });
    Reading reading = sureReading(clues);
    page::CellOdds smudge = page::certainly(page::Kind::empty, sparsePuzzle().solution[smudged].value());
    smudge.kindLogs[static_cast<int>(page::Kind::clue)] = -1;
    reading.set(smudged, smudge);
    reading.set(cell, between(clues[cell], rival, 3));
    EXPECT_EQ(judge(reading).questions, std::vector{cell});

    for (const Cell other : clues.cells()) {
        reading.evidence[other] = other.row() < 3 ? std::nullopt : reading.evidence[other];
    }
    EXPECT_EQ(judge(reading).questions, std::vector<Cell>());
}

TEST(Verdict, IsNeverWrongWhileTheTruthIsAPlausibleReading) {
    int answered = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        puzzle::Random random(seed);
        const solve::GeneratedPuzzle truth =
            solve::generatePuzzle(seed, Layout::classic(), 24 + random.below(8));
        Reading reading = sureReading(truth.clues);
        for (const Cell cell : truth.clues.cells()) {
            if (!truth.clues[cell].isBlank() && random.below(10) == 0) {
                const Digit other(1 + random.below(9));
                reading.set(cell,
                            between(other, truth.clues[cell], static_cast<float>(random.below(120)) / 100));
            } else if (random.below(200) == 0) {
                reading.evidence[cell].reset();
            }
        }
        const std::optional<Board> solution = judge(reading).solution;
        answered += static_cast<int>(solution.has_value());
        EXPECT_EQ(solution.value_or(truth.solution), truth.solution) << seed;
    }
    EXPECT_GT(answered, 150);
}

TEST(Verdict, TakesTheDiagonalRuleOnlyIfItIsMarkedOrChosen) {
    const solve::GeneratedPuzzle truth = solve::generatePuzzle(5, Layout::diagonal(), 24);
    Reading reading = sureReading(truth.clues);
    EXPECT_EQ(judge(reading).status, Status::multiple);
    EXPECT_TRUE(judge(reading).suggestsDiagonals);
    EXPECT_FALSE(judge(sureReading(Board())).suggestsDiagonals);
    Reading marked = reading;
    marked.whole.unknownRule = 5;
    EXPECT_EQ(judge(marked).status, Status::uncertain);

    reading
        .evidence[*std::ranges::find_if(puzzle::Layout::classic().cells(),
                                        [&](Cell cell) { return truth.clues[cell].isBlank(); })]
        .reset();
    EXPECT_EQ(judge(reading).status, Status::uncertain);
    EXPECT_EQ(judge(reading, RulesChoice::diagonal).solution, truth.solution);
    reading.whole.diagonals = 5;
    EXPECT_EQ(judge(reading).solution, truth.solution);
}

TEST(Verdict, AGridPrintedInFullIsNeverSolvedEvenIfSomeOfItIsLost) {
    EXPECT_EQ(judge(sureReading(sparsePuzzle().solution)).status, Status::complete);
    Board nearlyAll = sparsePuzzle().solution;
    nearlyAll[Cell(0, 0)] = Digit();
    Reading reading = sureReading(nearlyAll);
    EXPECT_EQ(judge(reading).status, Status::solved);
    reading.set(Cell(0, 0), page::certainly(page::Kind::damaged));
    EXPECT_EQ(judge(reading).status, Status::complete);
}

TEST(Verdict, AHiddenCellOfACopiedPageIsAskedAboutBeforeAnyAnswer) {
    const Board& clues = sparsePuzzle().clues;
    const Cell hidden =
        *std::ranges::find_if(clues.cells(), [&](Cell cell) { return clues[cell].isBlank(); });
    Reading reading = sureReading(clues);
    reading.evidence[hidden].reset();
    EXPECT_EQ(judge(reading).status, Status::solved) << "print cannot be a player's";

    for (std::optional<page::CellOdds>& odds : reading.odds) {
        odds.value().writtenOdds = 9;
    }
    EXPECT_EQ(judge(reading).status, Status::uncertain);
    EXPECT_EQ(judge(reading).questions, std::vector{hidden});
    reading.set(hidden, page::certainly(page::Kind::empty));
    EXPECT_EQ(judge(reading).status, Status::solved);
}

TEST(Verdict, AFullGridClashesOnlyByDigitsThatAreReadSurely) {
    const Board& solution = sparsePuzzle().solution;
    Reading reading = sureReading(solution);
    reading.set(Cell(0, 1), between(solution[Cell(0, 0)], solution[Cell(0, 1)], 5));
    EXPECT_EQ(judge(reading).status, Status::complete);

    // On a screen, it stays in doubt whether a digit is a clue.
    page::CellOdds typed = page::certainly(page::Kind::clue, solution[Cell(0, 0)].value());
    typed.kindLogs[static_cast<int>(page::Kind::entry)] = -1;
    reading.set(Cell(0, 1), typed);
    EXPECT_EQ(judge(reading).status, Status::unsolvable);
    EXPECT_EQ(judge(reading).clash, (puzzle::Clash{Cell(0, 0), Cell(0, 1)}));
}

} // namespace
} // namespace sudokucam::verdict
