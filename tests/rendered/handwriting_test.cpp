#include "scan/scanner.h"
#include "trials/trials.h"

#include <gtest/gtest.h>

namespace sudokucam::page {
namespace {

using puzzle::Cell;
using synth::WritingTool;
using trials::Grade;
using trials::Trial;

TEST(Handwriting, IsToldFromPrintAndReadInAnyInkEvenWhenItFillsTheGridAndIsWrong) {
    trials::EntryScore score;
    for (int seed = 0; seed < 16; ++seed) {
        Trial trial = trials::plainTrial(seed);
        trial.scene.style.digitInk = seed < 8 ? trial.scene.style.digitInk : QColor(205, 50, 60);
        synth::Hand hand(seed, static_cast<WritingTool>(seed % synth::kWritingToolCount));
        const puzzle::Board entries =
            fillIn(trial, hand, {.written = seed / 4 % 2 == 0 ? 1 : 0.3F, .wrong = 0.3F});
        const scan::Result result = scanTrial(trial);
        ASSERT_EQ(trials::grade(result, trial.truth), Grade::read) << seed;
        score.add(result.puzzles[0], entries, trial.truth.solution);
    }
    EXPECT_GE(score.read, 0.95 * score.entries);
    EXPECT_GE(score.caught, 0.9 * score.mistakes);
    EXPECT_EQ(score.accused + score.phantoms + score.passedWrongly, 0);
}

TEST(Handwriting, FaintPencilOnASoftWebcamIsNeitherAccusedNorPassedWrongly) {
    trials::EntryScore score;
    for (int seed = 0; seed < 16; ++seed) {
        Trial trial = trials::plainTrial(seed);
        synth::Hand hand(seed, WritingTool::pencil);
        hand.setPen({QColor(130, 130, 130), 0.03F, 0.3F + 0.03F * static_cast<float>(seed)});
        trial.scene.optics.blur = 1.6F;
        trial.scene.optics.noise = 4;
        const puzzle::Board entries = fillIn(trial, hand, {.written = 0.5F, .wrong = 0.08F});
        score.add(scanTrial(trial).puzzles.at(0), entries, trial.truth.solution);
    }
    EXPECT_EQ(score.accused + score.passedWrongly, 0);
    EXPECT_GT(score.read, 0.3 * score.entries);
    EXPECT_LT(score.read, score.entries) << "these are too easy to prove anything";
}

/// Fills every empty cell with a look-alike of its right digit, in small faint pencil, and returns the
/// entries.
puzzle::Board fillWithFaintLookAlikes(Trial& trial) {
    constexpr std::array kLookAlikes{0, 7, 7, 9, 9, 6, 5, 1, 3, 3}; // indexed by the right digit
    synth::Hand hand(trial.scene.seed + 200, WritingTool::pencil);
    hand.setPen({QColor(110, 110, 110), 0.025F, 0.6F});
    hand.setHeight(0.45F);
    trial.scene.optics.blur = 1.2F;
    trial.scene.optics.noise = 3;
    puzzle::Board entries;
    for (const Cell cell : entries.cells()) {
        if (trial.truth.clues[cell].isBlank()) {
            entries[cell] = puzzle::Digit(kLookAlikes[trial.truth.solution[cell].value()]);
            trial.scene.style.scribbles.push_back(hand.write(entries[cell], cell));
        }
    }
    return entries;
}

TEST(Handwriting, AFaintLookAlikeOfTheRightDigitIsSeldomPassedAndMostlyCaught) {
    trials::EntryScore score;
    for (int seed = 0; seed < 8; ++seed) {
        Trial trial = trials::plainTrial(seed);
        const puzzle::Board entries = fillWithFaintLookAlikes(trial);
        score.add(scanTrial(trial).puzzles.at(0), entries, trial.truth.solution);
    }
    EXPECT_LE(score.overlooked, 0.02 * score.mistakes);
    EXPECT_GE(score.caught, 0.85 * score.mistakes);
}

TEST(Handwriting, VideoRingsNoEntryThatAStillPictureWouldNot) {
    int ringed = 0;
    for (int seed = 0; seed < 4; ++seed) {
        Trial trial = trials::plainTrial(seed);
        fillWithFaintLookAlikes(trial);
        const cv::Mat3b frame = synth::photograph(trial.scene);
        scan::Request untracked;
        untracked.options.track = false;
        const scan::Puzzle still = scan::Scanner().scan(frame, untracked).puzzles.at(0);
        const scan::Puzzle live = scan::Scanner().scan(frame, {}).puzzles.at(0);
        for (const Cell cell : live.cells.cells()) {
            if (live.cells[cell].attempt.grade == verdict::Grade::wrong) {
                ++ringed;
                EXPECT_EQ(still.cells[cell].attempt.grade, verdict::Grade::wrong) << seed;
            }
        }
    }
    EXPECT_GT(ringed, 40);
}

TEST(Handwriting, NotesAndCrossingsOutAreNoClues) {
    for (int seed = 0; seed < 8; ++seed) {
        Trial trial = trials::plainTrial(seed);
        synth::Hand hand(seed + 100, static_cast<WritingTool>(seed % synth::kWritingToolCount));
        fillIn(trial, hand, {.written = 0.2F, .crossedOut = 0.15F, .noted = 0.6F});
        EXPECT_EQ(trials::grade(scanTrial(trial), trial.truth), Grade::read) << seed;
    }
}

/// A wrong digit added to all the clues leaves no solution. It can only mislead if a clue is hidden.
TEST(Handwriting, AWrongEntryNeverStandsInForAHiddenClue) {
    int answered = 0;
    for (std::uint64_t seed = 0; seed < 80; ++seed) {
        synth::SceneRange range;
        range.harshness = 0.6F;
        Trial trial = trials::randomTrial(
            seed, range, seed % 2 == 0 ? trials::Hindrance::finger : trials::Hindrance::slip);
        synth::Hand hand(seed, WritingTool::blackPen);
        fillIn(trial, hand, {.written = seed % 4 < 2 ? 0.08F : 0.8F, .wrong = 1});
        const Grade outcome = trials::grade(scanTrial(trial), trial.truth);
        EXPECT_NE(outcome, Grade::wrong) << seed;
        answered += static_cast<int>(outcome != Grade::missed);
    }
    EXPECT_GT(answered, 5);
}

TEST(Handwriting, APuzzleCopiedOutByHandIsSolvedOrAskedAboutAnyWayUp) {
    int read = 0;
    for (int seed = 0; seed < 8; ++seed) {
        Trial trial = trials::plainTrial(seed);
        synth::Hand hand(seed, static_cast<WritingTool>(seed % synth::kWritingToolCount));
        trial.scene.clues.clear();
        trial.scene.pose.roll = 90.F * static_cast<float>(seed % 4);
        for (const Cell cell : trial.truth.clues.cells()) {
            if (!trial.truth.clues[cell].isBlank()) {
                trial.scene.style.scribbles.push_back(hand.write(trial.truth.clues[cell], cell));
            }
        }
        const scan::Result result = scanTrial(trial);
        ASSERT_NE(trials::grade(result, trial.truth), Grade::wrong) << seed;
        read += static_cast<int>(trials::grade(result, trial.truth) == Grade::read &&
                                 result.puzzles[0].hasWrittenClues);
        EXPECT_TRUE(result.puzzles.at(0).solution || !result.puzzles[0].questions.empty()) << seed;
    }
    EXPECT_GE(read, 5);
}

TEST(Handwriting, APrintedAnswerWithAFewCellsLostIsNoPuzzle) {
    Trial trial = trials::plainTrial(1);
    trial.scene.clues = trial.truth.solution;
    trial.scene.clues[Cell(8, 8)] = trial.scene.clues[Cell(7, 8)] = puzzle::Digit();
    trial.scene.pose.centre.x = 150;
    EXPECT_NE(scanTrial(trial).puzzles.at(0).status, verdict::Status::solved);
}

} // namespace
} // namespace sudokucam::page
