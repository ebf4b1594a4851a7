// For any bytes, the reader terminates, returns at least one item, and gives only games that survive a round
// trip. For any layout, the solver keeps to its budget and gives only valid solutions.

#include "formats/format_table.h"
#include "formats/puzzle_reader.h"
#include "reference/plain_solver.h"
#include "solve/solver.h"

#include <cstdlib>
#include <sstream>

namespace sudokucam::puzzle {
namespace {

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

void checkSolver(const Board& clues, const Layout& layout) {
    const solve::SolveResult result =
        solve::solve(clues, layout, {.firstNodes = 20, .restarts = 1, .work = 20'000});
    const bool hasSolution =
        result.outcome == solve::Outcome::unique || result.outcome == solve::Outcome::multiple;
    require(!hasSolution || reference::solves(result.solution, clues, layout));
}

void checkWriter(const notation::PlayedPuzzle& game, const formats::Format& format) {
    if (format.write != nullptr) {
        std::istringstream saved(format.write(game));
        const notation::TextItem item = formats::PuzzleReader(saved).next().value();
        const notation::PlayedPuzzle back{
            {}, item.board.value(), item.progress.value_or(notation::Progress())};
        require(back.filled() == (format.writesCluesAlone ? game.clues : game.filled()));
    }
}

void readAll(const std::string& bytes) {
    std::istringstream input(bytes);
    formats::PuzzleReader reader(input,
                                 bytes.size() % 2 == 0 ? formats::Sizes::classic : formats::Sizes::any);
    std::size_t count = 0;
    while (const std::optional<notation::TextItem> entry = reader.next()) {
        require(++count <= bytes.size() + 1);
        // Only a fault of the whole text may lack a line and a cause.
        require(entry->line > 0 ? entry->board || entry->fault.kind != notation::TextFault::Kind::noPuzzle
                                : !entry->board);
        if (entry->layout) {
            checkSolver(entry->board.value(), *entry->layout);
        } else if (entry->board) {
            checkWriter({{}, *entry->board, entry->progress.value_or(notation::Progress())},
                        formats::allFormats()[bytes.size() % formats::allFormats().size()]);
        }
    }
    require(count > 0);
}

} // namespace
} // namespace sudokucam::puzzle

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    sudokucam::puzzle::readAll(std::string(data, size));
    return 0;
}
