#include "hints/walkthrough.h"
#include "puzzle/clash.h"
#include "reference/plain_solver.h"
#include "solve/generator.h"
#include "variants/variants.h"

#include <gtest/gtest.h>

#include <set>

namespace sudokucam::hints {
namespace {

using puzzle::Board;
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

std::optional<Step> deduce(const puzzle::Candidates& marks) {
    CandidateGrid grid(Layout::classic());
    grid.setCandidates(marks, puzzle::Board(marks.side()));
    return findDeduction(grid, Uniqueness::unknown);
}

bool holdsIn(const Step& step, const Board& solution) {
    return (step.placed.isBlank() || solution[step.cells.front()] == step.placed) &&
           std::ranges::none_of(solution.cells(),
                                [&](Cell cell) { return step.struck[cell].has(solution[cell]); });
}

/// Whether the candidates alone justify the link as strong or weak.
bool isReal(const Link& link, const CandidateGrid& grid) {
    const CellSet from(link.from.cells);
    const CellSet to(link.to.cells);
    if (link.from.digit != link.to.digit) {
        return from == to && from.size() == 1 && (!link.isStrong || grid.candidatesIn(from).size() == 2);
    }
    const auto holdsNoOther = [&](int house) { return grid.placesOf(link.to.digit, house) == (from | to); };
    return link.isStrong ? std::ranges::any_of(grid.housesHolding(from | to), holdsNoOther)
                         : to.isWithin(grid.peersOf(from));
}

/// Whether each inference of a net follows from the earlier ones, and the last is a contradiction.
bool followsThrough(const Step& net, CandidateGrid grid) {
    for (const Inference& inference : net.inferences) {
        const CellSet cells(inference.node.cells);
        const DigitSet digit(inference.node.digit);
        const bool isForced =
            inference.house
                ? grid.placesOf(inference.node.digit, *inference.house).isWithin(cells)
                : (grid.candidatesIn(cells.isEmpty() ? CellSet(net.otherCells) : cells) - digit).isEmpty();
        if (&inference != &net.inferences.front() && !isForced) {
            return false;
        }
        const puzzle::Candidates own =
            grid.candidatesAmong(cells.size() == 1 ? cells : CellSet(), grid.candidatesIn(cells) - digit);
        grid.setCandidates(grid.candidates() - grid.candidatesAmong(grid.peersOf(cells), digit) - own,
                           grid.filled());
    }
    return net.inferences.empty() || net.inferences.back().node.cells.empty();
}

/// Checks the steps of every technique wherever the singles run out, and then applies the easiest step.
void expectEveryStepToHold(Position position, const std::vector<Board>& solutions, std::set<Technique>& met) {
    CandidateGrid grid(position.layout);
    int stops = 0;
    while (const std::optional<Step> next = nextStep(position)) {
        grid.setCandidates(position.candidates(), position.filled);
        const bool isStop = next->technique > Technique::hiddenSingle && stops++ % 4 == 0;
        std::vector<Step> steps{*next};
        for (const Technique technique :
             isStop ? std::span(techniquesByRating()) : std::span<const Technique>()) {
            const std::vector<Step> found =
                findSteps(grid, technique, position.uniqueness(), Findings::Wanted::all);
            // Nearly every false candidate has a net, and a chain or two.
            for (std::size_t index = 0; index < found.size(); index += 1 + found.size() / 8) {
                steps.push_back(found[index]);
            }
        }
        for (const Step& step : steps) {
            met.insert(step.technique);
            ASSERT_TRUE(std::ranges::all_of(solutions, [&](const Board& solution) {
                return holdsIn(step, solution);
            })) << nameOf(step.technique);
            ASSERT_TRUE(!step.placed.isBlank() || grid.candidates() - step.struck != grid.candidates())
                << nameOf(step.technique);
            ASSERT_TRUE(std::ranges::all_of(step.links, [&](const Link& link) { return isReal(link, grid); }))
                << nameOf(step.technique);
            ASSERT_TRUE(step.inferences.empty() || followsThrough(step, grid));
        }
        take(*next, position);
    }
    EXPECT_EQ(position.filled == solutions.front(), solutions.size() == 1);
}

TEST(Steps, NeverContradictTheSolutionAndAlwaysReachIt) {
    std::set<Technique> met{Technique::cageSum, Technique::ruleOf45}; // see HoldOnEveryLayout
    // Until the rarest technique has come up.
    for (int seed = 0; seed < 40 || met.size() < kTechniqueCount - 1; ++seed) {
        ASSERT_LT(seed, 1000);
        const Layout& layout = seed % 8 == 0 ? Layout::diagonal() : Layout::classic();
        const solve::GeneratedPuzzle made = solve::generatePuzzle(seed, layout, 0);
        ASSERT_NO_FATAL_FAILURE(
            expectEveryStepToHold(startOf(made.clues, made.solution, layout), {made.solution}, met))
            << seed;
    }
}

TEST(Steps, HoldInEverySolutionWhereThereAreSeveral) {
    constexpr std::size_t kMostSolutions = 100;
    std::set<Technique> met;
    int tried = 0;
    for (int seed = 0; tried < 16; ++seed) {
        Board clues = solve::generatePuzzle(seed, Layout::classic(), 0).clues;
        *std::ranges::find_if_not(clues, &Digit::isBlank) = {};
        const std::vector<Board> solutions = reference::findSolutions(clues, {}, kMostSolutions);
        if (solutions.size() < kMostSolutions) {
            ++tried;
            ASSERT_GT(solutions.size(), 1U);
            ASSERT_NO_FATAL_FAILURE(expectEveryStepToHold({{}, clues, {}, std::nullopt}, solutions, met))
                << seed;
        }
    }
    EXPECT_GE(met.size(), 22U);
    for (const Technique technique : {Technique::uniqueRectangle, Technique::bug, Technique::reveal}) {
        EXPECT_FALSE(met.contains(technique)) << nameOf(technique);
    }
}

TEST(Steps, HoldOnEveryLayout) {
    std::set<Technique> met;
    for (const variants::Kind& kind : variants::kKinds) {
        const Layout layout = variants::randomSample(kind, 2).layout;
        const solve::GeneratedPuzzle made =
            solve::generatePuzzle(2, layout, kind.side > 9 ? kind.clueCount * 4 / 5 : 0);
        ASSERT_NO_FATAL_FAILURE(
            expectEveryStepToHold(startOf(made.clues, made.solution, layout), {made.solution}, met))
            << kind;
    }
    EXPECT_GE(met.size(), 22U);
    EXPECT_TRUE(met.contains(Technique::cageSum) && met.contains(Technique::ruleOf45));
}

TEST(Steps, AGradeIsOfTheHardestStepAndItsWordABandOfTheRating) {
    std::set<Difficulty> met;
    for (int seed = 0; seed < 40; ++seed) {
        const solve::GeneratedPuzzle made = solve::generatePuzzle(seed, Layout::classic(), 0);
        const std::vector<Step> steps = walkThrough(startOf(made.clues, made.solution, {}));
        const Grade grade = gradeOf(steps);
        met.insert(difficultyOf(grade.rating));
        EXPECT_EQ(grade.rating, std::ranges::max(steps, {}, &Step::rating).rating);
    }
    EXPECT_GE(met.size(), 4U);
    EXPECT_EQ(difficultyOf(ratingOf(Technique::nakedSingle)), Difficulty::easy);
    EXPECT_EQ(difficultyOf(ratingOf(Technique::cageSum)), Difficulty::medium);
    EXPECT_EQ(difficultyOf(ratingOf(Technique::ruleOf45)), Difficulty::hard);
    EXPECT_EQ(difficultyOf(ratingOf(Technique::xyWing)), Difficulty::expert);
    EXPECT_EQ(difficultyOf(ratingOf(Technique::forcingNet)), Difficulty::extreme);
}

TEST(Steps, EndAtOnceWhenStopped) {
    const solve::GeneratedPuzzle made = solve::generatePuzzle(1, Layout::classic(), 0);
    std::stop_source source;
    source.request_stop();
    EXPECT_TRUE(walkThrough(startOf(made.clues, made.solution, {}), source.get_token()).empty());
}

TEST(Steps, AWrongEntryComesBeforeAWrongStrike) {
    const Board solution = solve::generatePuzzle(1, Layout::classic(), 0).solution;
    Board filled;
    puzzle::Candidates struck;
    struck[Cell(0, 0)] = DigitSet(solution[Cell(0, 1)]);
    EXPECT_EQ(findMistake(filled, struck, solution), std::nullopt);
    struck[Cell(0, 1)] = DigitSet(solution[Cell(0, 1)]);
    EXPECT_EQ(findMistake(filled, struck, solution), (Mistake{Mistake::Kind::wronglyStruck, {Cell(0, 1)}}));
    filled[Cell(8, 8)] = solution[Cell(8, 7)];
    EXPECT_EQ(findMistake(filled, struck, solution), (Mistake{Mistake::Kind::wrongEntry, {Cell(8, 8)}}));
}

TEST(Steps, AnXWingStrikesTheRestOfItsColumns) {
    puzzle::Candidates marks = puzzle::candidatesOf({}, Layout::classic());
    for (const Cell cell : marks.cells()) {
        if ((cell.row() == 1 || cell.row() == 6) && cell.column() != 2 && cell.column() != 7) {
            marks[cell] = marks[cell] - setOf({4});
        }
    }
    const Step step = deduce(marks).value();
    EXPECT_EQ(step.technique, Technique::xWing);
    for (const Cell cell : step.struck.cells()) {
        const bool isStruck =
            (cell.column() == 2 || cell.column() == 7) && cell.row() != 1 && cell.row() != 6;
        EXPECT_EQ(step.struck[cell], isStruck ? setOf({4}) : DigitSet());
    }
}

TEST(Steps, TheEasiestComesFirst) {
    puzzle::Candidates marks = puzzle::candidatesOf({}, Layout::classic());
    const auto technique = [&] { return deduce(marks).value().technique; };
    EXPECT_EQ(deduce(marks), std::nullopt);
    marks[Cell(0, 0)] = setOf({1, 2});
    marks[Cell(0, 5)] = setOf({1, 3});
    marks[Cell(5, 0)] = setOf({2, 3});
    EXPECT_EQ(technique(), Technique::xyWing);
    EXPECT_EQ(deduce(marks).value().struck[Cell(5, 5)], setOf({3}));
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
