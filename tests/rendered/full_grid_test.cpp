#include "puzzle/layout_plan.h"
#include "trials/trials.h"

#include <gtest/gtest.h>

namespace sudokucam::trials {
namespace {

using puzzle::Cell;
using verdict::Status;

TEST(FullGrid, AFinishedGameWithADuplicateHasItsClashNamed) {
    for (int seed = 0; seed < 4; ++seed) {
        Trial trial = plainTrial(seed);
        const Cell slip(seed, 4);
        trial.scene.clues = trial.truth.solution;
        trial.scene.clues[slip] = trial.truth.solution[Cell(seed, 0)];
        for (const Cell cell : trial.truth.clues.cells()) {
            trial.scene.style.cellInks[cell] =
                trial.truth.clues[cell].isBlank() ? QColor(55, 55, 58) : QColor();
        }
        const scan::Puzzle found = scanTrial(trial).puzzles.at(0);
        EXPECT_EQ(found.status, Status::unsolvable) << seed;
        ASSERT_TRUE(found.clash) << seed;
        EXPECT_TRUE(found.clash->first == slip || found.clash->second == slip) << seed;
    }
}

TEST(FullGrid, ASmallBlurredAnswerRaisesNoClash) {
    int complete = 0;
    for (int seed = 0; seed < 60; ++seed) {
        Trial trial = randomTrial(seed, {});
        trial.scene.clues = trial.truth.solution;
        trial.scene.style.scribbles.clear();
        trial.scene.pose.gridSize = 110.F + static_cast<float>(seed % 10) * 12;
        trial.scene.optics.blur = 0.8F + static_cast<float>(seed % 3) * 0.3F;
        for (const scan::Puzzle& found : scanTrial(trial).puzzles) {
            EXPECT_FALSE(found.clash) << seed;
            EXPECT_NE(found.status, Status::unsolvable) << seed;
            complete += static_cast<int>(found.status == Status::complete);
        }
    }
    EXPECT_GE(complete, 30);
}

TEST(FullGrid, ALatinSquareIsNoPuzzle) {
    for (const int side : {4, 6, 8, 9}) {
        Trial trial = plainTrial(1);
        trial.scene.style.setLayout(puzzle::usualLayout(side));
        trial.scene.style.thickLine = trial.scene.style.thinLine;
        trial.scene.clues = puzzle::Board(side);
        for (const Cell cell : trial.scene.clues.cells()) {
            trial.scene.clues[cell] = puzzle::Digit((cell.row() + cell.column()) % side + 1);
        }
        EXPECT_EQ(scanTrial(trial).puzzles.size(), 0U) << side;
    }
}

} // namespace
} // namespace sudokucam::trials
