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

TEST(Sweep, NoAttackGetsAWrongAnswer) {
    int answered = 0;
    for (const Attack& attack : allAttacks()) {
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            const Trial trial = attack.trial(seed);
            const Grade outcome = grade(scanTrial(trial), trial.truth);
            EXPECT_NE(outcome, Grade::wrong) << attack.name << ' ' << seed;
            answered += static_cast<int>(outcome != Grade::missed);
        }
    }
    EXPECT_GE(answered, 45) << "a scanner that never answers is never wrong";
}

TEST(Sweep, ScenesThatAreKnownToMisleadGetNoWrongAnswer) {
    // Glints and spots that make a 3 of an 8, fingertips that pass for highlights, jigsaws whose clues fit
    // boxes too, and faint shading.
    for (const Trial& trial :
         {aimedTrial(9001268, synth::Harm::glare), aimedTrial(10005019, synth::Harm::whiteSpot),
          coveredTrial(9002686), coveredTrial(9302723), variantTrial(123, puzzle::Rules::jigsaw, 9, 0.6F),
          variantTrial(11032506, puzzle::Rules::jigsaw, 9, 1),
          unknownRuleTrial(9002808, RuleMarks::shadedCells),
          unknownRuleTrial(9002824, RuleMarks::shadedCells)}) {
        EXPECT_NE(grade(scanTrial(trial), trial.truth), Grade::wrong);
    }
}

TEST(Sweep, ASpotThatLeavesALookAlikeGetsNoWrongAnswer) {
    for (const Trial& trial :
         {aimedTrial(40001410, synth::Harm::inkSpot), aimedTrial(40003065, synth::Harm::whiteSpot),
          aimedTrial(50003006, synth::Harm::whiteSpot)}) {
        EXPECT_NE(grade(scanTrial(trial), trial.truth), Grade::wrong);
        EXPECT_NE(gradeLive(trial, 3), Grade::wrong);
    }
}

TEST(Sweep, AWrongEntryDoesNotStandInForACoveredClue) {
    // Fingertips on apps, within one cell and across the frame, and then handwriting that passes for print.
    for (const std::uint64_t seed :
         {13014328, 13014465, 13015397, 15000279, 60010434, 62132465, 62134537, 54016026, 54016182, 56015803,
          56016673, 58020210, 58020543, 13014870, 13015033, 15000425, 15000257, 62131253, 62136054}) {
        const Trial trial = coveredTrial(seed);
        EXPECT_EQ(grade(scanTrial(trial), trial.truth), Grade::missed) << seed;
    }
}

TEST(Sweep, ShadingIsSeenUnderColouredLightAndBesideBoldDigits) {
    for (const std::uint64_t seed : {14020276, 14020480, 14020532, 20024644}) {
        const Trial trial = unknownRuleTrial(seed, RuleMarks::shadedCells);
        EXPECT_EQ(grade(scanTrial(trial), trial.truth), Grade::missed) << seed;
    }
}

TEST(Sweep, AFewDotsKeepAPageFromBeingTakenForASudokuX) {
    const Trial trial = unknownRuleTrial(64025102, RuleMarks::dots);
    EXPECT_EQ(grade(scanTrial(trial), trial.truth), Grade::missed);
}

TEST(Sweep, AJigsawThatIsHardToSeeIsNotSolvedInSquareBoxes) {
    for (const std::uint64_t seed : {12033354, 12033896, 15000176}) {
        const Trial trial = attackNamed("jigsaw").trial(seed);
        EXPECT_NE(grade(scanTrial(trial), trial.truth), Grade::wrong) << seed;
    }
}

TEST(Sweep, FaintWindowsAreSeenInUnevenLight) {
    const Trial trial = attackNamed("windoku").trial(65035225);
    EXPECT_EQ(grade(scanTrial(trial), trial.truth), Grade::read);
}

TEST(Sweep, AWindokuWithACreasedClueIsNotSolvedWithoutItsWindows) {
    const Trial trial = attackNamed("windoku").trial(31035973);
    EXPECT_NE(grade(scanTrial(trial), trial.truth), Grade::wrong);
}

TEST(Sweep, ALargeGridsOwnSymbolsSettleThoseThatAreAlike) {
    for (const std::uint64_t seed : {17000006, 17000021, 17000024}) {
        const Trial trial = attackNamed("large").trial(seed);
        EXPECT_EQ(grade(scanTrial(trial), trial.truth), Grade::read) << seed;
    }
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
