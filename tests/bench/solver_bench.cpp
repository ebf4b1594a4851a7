// Compares the solver with `qqwing --solve --count-solutions`, each parsing the same text and proving
// uniqueness. Also times the general solver, parsing included, and whole walkthroughs against the bitboard
// solver.

#include "formats/puzzle_reader.h"
#include "hints/walkthrough.h"
#include "solve/generator.h"
#include "solve/solver.h"

#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <benchmark/benchmark.h>

#include <cmath>
#include <sstream>

namespace sudokucam::bench {
namespace {

constexpr int kGeneratedPuzzles = 2000;
constexpr int kOwnRounds = 10; // so that the time is long enough to measure

/// Empty if the list of puzzles is missing.
std::string puzzleText(const std::string& name) {
    std::string text;
    for (int seed = 0; name == "generated" && seed < kGeneratedPuzzles; ++seed) {
        text += puzzle::toString(solve::generatePuzzle(seed, puzzle::Layout::classic(), 17).clues) + '\n';
    }
    QFile file(QString::fromStdString(SUDOKUCAM_PUZZLE_LISTS "/" + name + ".txt"));
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : text;
}

/// Returns how many have one solution.
int solveAll(const std::string& text) {
    std::istringstream input(text);
    formats::PuzzleReader reader(input);
    int unique = 0;
    while (const std::optional<notation::TextItem> entry = reader.next()) {
        unique += static_cast<int>(
            solve::solve(entry->board.value(), entry->layout.value_or(puzzle::Layout())).outcome ==
            solve::Outcome::unique);
    }
    return unique;
}

int solveWithQqwing(const std::string& text) {
    QProcess qqwing;
    qqwing.start("qqwing", {"--solve", "--count-solutions", "--one-line"});
    qqwing.write(QByteArray::fromStdString(text));
    qqwing.closeWriteChannel();
    qqwing.waitForFinished(-1);
    return static_cast<int>(qqwing.readAllStandardOutput().count("is unique"));
}

void solver(benchmark::State& state, const std::string& name) {
    const std::string text = puzzleText(name);
    if (text.empty()) {
        state.SkipWithError("the list is kept outside the project, in ../shared/data/puzzles");
    }
    for ([[maybe_unused]] const auto iteration : state) {
        QElapsedTimer timer;
        timer.start();
        int unique = 0;
        for (int round = 0; round < kOwnRounds; ++round) {
            unique = solveAll(text);
        }
        const double own = static_cast<double>(timer.nsecsElapsed()) / kOwnRounds;
        timer.start();
        if (solveWithQqwing(text) != unique) {
            state.SkipWithError("qqwing is missing, or disagrees");
            break;
        }
        state.SetIterationTime(own / 1e9);
        state.counters["us_each"] = own / 1e3 / unique;
        state.counters["times_qqwing"] = static_cast<double>(timer.nsecsElapsed()) / own;
    }
}

/// The minimum over several rounds, since other work on the machine can only add time.
double secondsEach(const std::string& text) {
    double least = HUGE_VAL;
    for (int round = 0; round < kOwnRounds / 2; ++round) {
        QElapsedTimer timer;
        timer.start();
        const int unique = solveAll(text);
        least = std::min(least, static_cast<double>(timer.nsecsElapsed()) / 1e9 / unique);
    }
    return least;
}

void variant(benchmark::State& state, const std::string& name) {
    const std::string text = puzzleText("../variant-puzzles/" + name);
    if (text.empty()) {
        state.SkipWithError("the list is kept outside the project, in ../shared/data/variant-puzzles");
    }
    for ([[maybe_unused]] const auto iteration : state) {
        const double own = secondsEach(text);
        state.SetIterationTime(own);
        state.counters["hardest_puzzles"] = own / secondsEach(puzzleText("hardest"));
    }
}

void walkthroughs(benchmark::State& state) {
    std::istringstream input(puzzleText("../hints/rated"));
    if (input.str().empty()) {
        state.SkipWithError("the list is kept outside the project, in ../shared/data/hints");
    }
    for ([[maybe_unused]] const auto iteration : state) {
        QElapsedTimer timer;
        timer.start();
        int count = 0;
        for (formats::PuzzleReader reader(input);
             const std::optional<notation::TextItem> entry = reader.next(); ++count) {
            const puzzle::Board& clues = entry->board.value();
            const hints::Position start = hints::startOf(clues, solve::solve(clues, {}).solution, {});
            benchmark::DoNotOptimize(hints::gradeOf(hints::walkThrough(start)));
        }
        const double own = static_cast<double>(timer.nsecsElapsed()) / 1e9 / count;
        state.SetIterationTime(own);
        state.counters["hardest_puzzles"] = own / secondsEach(puzzleText("hardest"));
    }
}

void runOnce(benchmark::internal::Benchmark* run) {
    run->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);
}

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables)
BENCHMARK_CAPTURE(solver, newspaper, "newspaper")->Apply(runOnce);
BENCHMARK_CAPTURE(solver, clue17, "clue17")->Apply(runOnce);
BENCHMARK_CAPTURE(solver, top1465, "top1465")->Apply(runOnce);
BENCHMARK_CAPTURE(solver, hardest, "hardest")->Apply(runOnce);
BENCHMARK_CAPTURE(solver, generated, "generated")->Apply(runOnce);
BENCHMARK_CAPTURE(variant, killer, "killer")->Apply(runOnce);
BENCHMARK_CAPTURE(variant, killer_hard, "killer-hard")->Apply(runOnce);
BENCHMARK_CAPTURE(variant, jigsaw, "jigsaw")->Apply(runOnce);
BENCHMARK_CAPTURE(variant, sixteen, "sixteen")->Apply(runOnce);
BENCHMARK_CAPTURE(variant, samurai, "samurai")->Apply(runOnce);
BENCHMARK(walkthroughs)->Apply(runOnce);
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

} // namespace
} // namespace sudokucam::bench
