#include "program.h"

#include "notation/hodoku_line.h"
#include "solve/generator.h"
#include "solve/solver.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace sudokucam::cli {
namespace {

class Hint : public Program {
protected:
    [[nodiscard]] QJsonArray stepsFor(QStringList options) const {
        options << "--json";
        const Outcome outcome = run(QStringList{"hint"} + options, notation::toHodokuLine(game));
        QJsonArray steps = QJsonDocument::fromJson(outcome.output.c_str())["steps"].toArray();
        EXPECT_EQ(outcome.status, steps.isEmpty() ? 1 : 0);
        return steps;
    }

    const solve::GeneratedPuzzle made = solve::generatePuzzle(1, puzzle::Layout::classic(), 30);
    notation::PlayedPuzzle game{{}, made.clues, {}};
};

TEST_F(Hint, GivesTheEasiestStepOrThoseOfOneTechnique) {
    const QJsonArray first = stepsFor({});
    ASSERT_EQ(first.size(), 1);
    EXPECT_EQ(first[0]["technique"], "hidden-single");
    const QJsonValue place = first[0]["places"][0];
    EXPECT_EQ(made.solution[puzzle::Cell::numbered(place[0].toInt(), 9)].value(), place[1].toInt());
    EXPECT_GT(stepsFor({"--all"}).size(), 1);
    EXPECT_EQ(stepsFor({"--technique", "locked-candidates"}).at(0)["technique"], "locked-candidates");
    EXPECT_TRUE(stepsFor({"--technique", "bug"}).isEmpty());
    EXPECT_THAT(run({"hint", "--technique", "luck"}).messages, testing::HasSubstr("no technique 'luck'"));
}

TEST_F(Hint, AMistakeIsTheOnlyStep) {
    const puzzle::Cell cell = *std::ranges::find_if(
        game.layout.cells(), [&](puzzle::Cell other) { return made.clues[other].isBlank(); });
    game.progress.struck[cell] = puzzle::DigitSet(made.solution[cell]);
    const QJsonArray steps = stepsFor({"--all"});
    ASSERT_EQ(steps.size(), 1);
    EXPECT_EQ(steps[0]["technique"], "mistake");
    EXPECT_EQ(steps[0]["cells"], QJsonArray{cell.number(9)});
}

TEST_F(Hint, KeepsLinesPairedWhereThereIsNoStep) {
    const Outcome outcome = run({"hint"}, std::string(81, '.') + "\n77" + std::string(79, '.') + '\n' +
                                              toString(made.solution) + '\n' + toString(made.clues));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, testing::StartsWith("none\nnone\nnone\nHidden single: In "));
    EXPECT_THAT(outcome.messages, testing::HasSubstr("line 2: the position has no solution"));
}

TEST_F(Hint, CallsNoEntryWrongByARuleThatNobodyStated) {
    const solve::GeneratedPuzzle diagonal = solve::generatePuzzle(1, puzzle::Layout::diagonal(), 0);
    game.clues = diagonal.clues;
    const solve::SolveResult classic = solve::solve(game.clues, {});
    const puzzle::Board other =
        classic.solution == diagonal.solution ? classic.secondSolution.value() : classic.solution;
    const puzzle::Cell cell = *std::ranges::find_if(
        game.layout.cells(), [&](puzzle::Cell at) { return other[at] != diagonal.solution[at]; });
    game.progress.entries[cell] = other[cell];
    EXPECT_NE(stepsFor({}).at(0)["technique"], "mistake");
    EXPECT_EQ(stepsFor({"--rules", "diagonal"}).at(0)["technique"], "mistake");
}

} // namespace
} // namespace sudokucam::cli
