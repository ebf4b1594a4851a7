#include "formats/puzzle_reader.h"
#include "solve/solver.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

namespace sudokucam::solve {
namespace {

using puzzle::Layout;

TEST(Solver, NoPuzzleOfTheMeasuringListsTakesOver20000Nodes) {
    const std::filesystem::path folder(SUDOKUCAM_PUZZLE_LISTS);
    if (!std::filesystem::exists(folder)) {
        GTEST_SKIP() << folder << " is kept outside the project";
    }
    int count = 0;
    for (const auto& listed : std::filesystem::directory_iterator(folder)) {
        const std::filesystem::path& path = listed.path();
        std::ifstream file(path);
        formats::PuzzleReader reader(file);
        const Layout& layout =
            path.stem().string().starts_with("diagonal") ? Layout::diagonal() : Layout::classic();
        for (std::optional<notation::TextItem> entry; path.extension() == ".txt" && (entry = reader.next());
             ++count) {
            ASSERT_LE(solve(entry->board.value(), layout).nodes, 20'000) << path << entry->line;
        }
    }
    EXPECT_GT(count, 0);
}

} // namespace
} // namespace sudokucam::solve
