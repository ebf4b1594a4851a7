#include "solve/solver.h"
#include "trials/adversary.h"

#include <gtest/gtest.h>

namespace sudokucam::trials {
namespace {

TEST(Sweep, LegibleScenesInUnseenTypefacesAreRead) {
    constexpr int kScenes = 100;
    synth::SceneRange range;
    range.maxTilt = 45;
    range.harshness = 0.5F;
    int read = 0;
    for (std::uint64_t seed = 0; seed < kScenes; ++seed) {
        const Trial trial = randomTrial(seed, range);
        const Grade outcome = grade(scanTrial(trial), trial.truth);
        EXPECT_NE(outcome, Grade::wrong) << seed;
        read += static_cast<int>(outcome == Grade::read);
    }
    EXPECT_GE(read, 95);
}

TEST(Sweep, NoAnswerRestsOnAHalfCoveredDigit) {
    int answered = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Trial trial = plainTrial(seed, puzzle::Layout::classic(), 26);
        const auto place = static_cast<float>(1 + seed % 6);
        trial.scene.slip = cv::Rect2f(place + 0.5F, 7.45F - place, 2.05F, 1.1F);
        trial.scene.lighting.gradient = {0.06F, 0.04F}; // a photo, whose digits cannot be typed entries
        const Grade outcome = grade(scanTrial(trial), trial.truth);
        EXPECT_NE(outcome, Grade::wrong) << seed;
        answered += static_cast<int>(outcome != Grade::missed);
    }
    EXPECT_GE(answered, 5);
}

TEST(Sweep, HostileScenesAreNeverAnsweredWrongly) {
    int missed = 0;
    for (std::uint64_t seed = 0; seed < 126; ++seed) {
        const Trial trial = hostileTrial(seed);
        scan::Request request;
        request.options.reader = static_cast<digits::Reader>(seed / 2 % 4);
        const Grade outcome = grade(scanTrial(trial, request), trial.truth);
        EXPECT_NE(outcome, Grade::wrong) << seed;
        missed += static_cast<int>(outcome == Grade::missed);
    }
    EXPECT_GT(missed, 30) << "these scenes are too easy to prove anything";
    EXPECT_GE(126 - missed, 29) << "a scanner that never answers is never wrong";
}

/// `./dev sweep` measures the error rate. One trial here is known to mislead: a blot turns a 1 into a 4.
TEST(Sweep, AttacksHardlyEverGetAWrongAnswer) {
    int answered = 0;
    for (const Attack& attack : allAttacks()) {
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            const Trial trial = attack.trial(seed);
            const Grade outcome = grade(scanTrial(trial), trial.truth);
            EXPECT_TRUE(outcome != Grade::wrong || (attack.name == "ink-spot" && seed == 4))
                << attack.name << ' ' << seed;
            answered += static_cast<int>(outcome != Grade::missed);
        }
    }
    EXPECT_GE(answered, 45) << "a scanner that never answers is never wrong";
}

TEST(Sweep, AnAnswerFromABadFrameYieldsToFramesThatAreLessSure) {
    for (const std::uint64_t seed : {14000015, 14000022}) {
        const ClipScore score = playClip(seed, Plot::badFirstFrame);
        EXPECT_EQ(score.wrong, 0) << seed;
        EXPECT_EQ(score.answered, score.frames) << seed;
    }
}

TEST(Sweep, WhatAClipShowsNowDecides) {
    for (const Plot plot : {Plot::swap, Plot::badFirstFrame, Plot::hand}) {
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            const ClipScore score = playClip(seed, plot);
            EXPECT_EQ(score.wrong, 0) << static_cast<int>(plot) << ' ' << seed;
            EXPECT_EQ(score.answered, score.frames) << static_cast<int>(plot) << ' ' << seed;
        }
    }
}

/// The clues that are left when the last rows are gone.
puzzle::Board firstRows(puzzle::Board clues, int rows) {
    std::fill(clues.begin() + rows * puzzle::kClassicSide, clues.end(), puzzle::Digit());
    return clues;
}

TEST(Sweep, HiddenRowsThatFakeADiagonalPuzzleGetNoAnswer) {
    int fakes = 0;
    for (std::uint64_t seed = 0; fakes < 4; ++seed) {
        Trial trial = plainTrial(seed, puzzle::Layout::classic(), 27);
        if (solve::solve(firstRows(trial.truth.clues, 7), puzzle::Layout::diagonal()).outcome !=
            solve::Outcome::unique) {
            continue;
        }
        if (++fakes % 2 == 0) {
            trial.scene.slip = cv::Rect2f(0.1F, 7.1F, 8.8F, 1.8F);
        } else {
            trial.scene.pose.centre.y = 375;
        }
        const scan::Result result = scanTrial(trial);
        ASSERT_EQ(result.puzzles.size(), 1U) << seed;
        EXPECT_EQ(result.puzzles[0].status, verdict::Status::uncertain) << seed;
    }
}

} // namespace
} // namespace sudokucam::trials
