#include "scan/scanner.h"
#include "scan/thresholds.h"
#include "trials/trials.h"

#include <gtest/gtest.h>

#include <functional>
#include <set>

namespace sudokucam::scan {
namespace {

constexpr int kSheetCell = 24; // pixels

/// A sheet of `count` puzzles, generated from the seeds 0, 1, 2 and so on, row by row.
cv::Mat3b sheetOf(int count, int columns, const std::function<void(int, synth::PageStyle&)>& restyle = {}) {
    constexpr int kSide = 10 * kSheetCell;
    cv::Mat3b sheet((count + columns - 1) / columns * kSide, columns * kSide, cv::Vec3b(222, 232, 236));
    for (int index = 0; index < count; ++index) {
        synth::PageStyle style;
        style.article = false;
        style.thinLine = 0.04;
        if (restyle) {
            restyle(index, style);
        }
        synth::photograph(synth::screenshot(trials::plainTrial(index).truth.clues, style, kSheetCell))
            .copyTo(sheet(cv::Rect(index % columns * kSide, index / columns * kSide, kSide, kSide)));
    }
    return sheet;
}

void expectSolutionsOfSeedsBelow(int count, const Result& result) {
    std::set<std::string> found;
    for (const Puzzle& puzzle : result.puzzles) {
        found.insert(puzzle.solution ? toString(*puzzle.solution) : "");
    }
    for (int seed = 0; seed < count; ++seed) {
        EXPECT_TRUE(found.contains(toString(trials::plainTrial(seed).truth.solution))) << seed;
    }
    EXPECT_EQ(std::ssize(result.puzzles), count);
    EXPECT_FALSE(result.hasMoreGrids);
}

TEST(Sheet, EveryPuzzleIsReadUpToTheLimit) {
    for (const int side : {4, 6, 10}) {
        expectSolutionsOfSeedsBelow(side * side, scanPicture(sheetOf(side * side, side), {}));
    }
}

TEST(Sheet, SaysWhenTheLimitIsPassed) {
    const Result still = scanPicture(sheetOf(kThresholds.searches.mostGrids + 1, 11), {});
    EXPECT_EQ(countSolved(still), kThresholds.searches.mostGrids);
    EXPECT_TRUE(still.hasMoreGrids);

    Scanner scanner;
    const cv::Mat3b frame = sheetOf(kThresholds.tracks.most + 1, 3);
    scanner.scan(frame, {});
    const Result live = scanner.scan(frame, {});
    EXPECT_EQ(live.puzzles.size(), kThresholds.tracks.most);
    EXPECT_TRUE(live.hasMoreGrids);
}

TEST(Sheet, ALightAndADarkPuzzleAreBothRead) {
    const auto darkenSecond = [](int index, synth::PageStyle& style) {
        if (index == 1) {
            style.paper = QColor(25, 25, 30);
            style.digitInk = style.lineInk = QColor(225, 225, 225);
        }
    };
    expectSolutionsOfSeedsBelow(2, scanPicture(sheetOf(2, 2, darkenSecond), {}));
}

TEST(Sheet, ABorderOfAnyThicknessUpToACellIsRead) {
    for (int tenths = 1; tenths <= 10; ++tenths) {
        trials::Trial trial = trials::plainTrial(tenths);
        const double width = tenths / 10.;
        QPainterPath border;
        border.addRect(0, 0, 9, 9);
        border.addRect(-width, -width, 9 + 2 * width, 9 + 2 * width);
        trial.scene.covers.push_back({border, trial.scene.style.lineInk});
        trial.scene.style.article = false;
        trial.scene.pose.gridSize = 330;
        trial.scene.pose.roll = static_cast<float>(tenths % 3 * 4);
        EXPECT_EQ(trials::grade(trials::scanTrial(trial), trial.truth), trials::Grade::read) << tenths;
    }
}

} // namespace
} // namespace sudokucam::scan
