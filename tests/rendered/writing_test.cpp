#include "scan/scanner.h"
#include "trials/trials.h"

#include <gtest/gtest.h>

namespace sudokucam::scan {
namespace {

/// Someone writes on a page that sways before the camera.
class Writing : public testing::Test {
protected:
    static constexpr int kHalfASecond = 15; // frames

    Writing() {
        trial.scene.style.article = false;
        trial.scene.optics.noise = 3;
    }

    Puzzle nextFrame() {
        trial.scene.pose.centre.x += std::sin(0.4F * static_cast<float>(++trial.scene.seed));
        const Result result = scanner.scan(synth::photograph(trial.scene), {});
        EXPECT_LE(trials::grade(result, trial.truth), trials::Grade::answered) << trial.scene.seed;
        EXPECT_EQ(result.puzzles.at(0).id, PuzzleId{1});
        return result.puzzles.at(0);
    }

    /// A hand covers the cell and leaves. Returns the entries that show, as text, without repeats.
    std::vector<std::string> afterAHandOver(puzzle::Cell cell) {
        trial.scene.finger = {{11, 11}, {cell.column() + 0.5F, cell.row() + 0.5F}, 1.6F};
        std::vector<std::string> shown{entriesText(nextFrame()), entriesText(nextFrame())};
        trial.scene.finger.reset();
        for (int frame = 0; frame < kHalfASecond; ++frame) {
            last = nextFrame();
            shown.push_back(entriesText(last));
        }
        shown.erase(std::unique(shown.begin(), shown.end()), shown.end());
        return shown;
    }

    trials::Trial trial = trials::plainTrial(2);
    synth::Hand hand{3, synth::WritingTool::blackPen};
    Scanner scanner;
    Puzzle last;
};

TEST_F(Writing, ADigitWrittenOrRubbedOutIsJudgedWithinHalfASecondAndNothingElseFlickers) {
    puzzle::Board entries = fillIn(trial, hand, {.written = 0.6F});
    const puzzle::Cell cell = *std::ranges::find_if(entries.cells().subspan(30), [&](puzzle::Cell other) {
        return entries[other].isBlank() && trial.truth.clues[other].isBlank();
    });
    ASSERT_EQ(entriesText(nextFrame()), toString(entries));
    const std::vector<synth::Scribble> others = trial.scene.style.scribbles;
    const puzzle::Digit right = trial.truth.solution[cell];
    for (const puzzle::Digit digit : {puzzle::Digit(right.value() % 9 + 1), right, puzzle::Digit()}) {
        const std::string before = toString(entries);
        entries[cell] = digit;
        trial.scene.style.scribbles = others;
        if (!digit.isBlank()) {
            trial.scene.style.scribbles.push_back(hand.write(digit, cell));
        }
        EXPECT_EQ(afterAHandOver(cell), (std::vector{before, toString(entries)}));
        EXPECT_EQ(verdict::tallyOf(last.cells).check(),
                  digit.isBlank() || digit == right ? puzzle::Check::correct : puzzle::Check::mistakes);
    }
}

TEST_F(Writing, EntriesThatOneBlurredFrameLeftUnreadAreReadAsThePictureClears) {
    hand = synth::Hand(2, synth::WritingTool::pencil);
    hand.setHeight(0.5F); // so small that blur erases the writing before the print
    const puzzle::Board entries = fillIn(trial, hand, {.written = 0.25F, .wrong = 0.5F});
    // The most blur that leaves an answer depends on the processor's rounding.
    Result blurred;
    for (int tenths = 42; tenths > 20 && trials::grade(blurred, trial.truth) == trials::Grade::missed;
         --tenths) {
        trial.scene.optics.blur = 0.1F * static_cast<float>(tenths);
        scanner = Scanner();
        blurred = scanner.scan(synth::photograph(trial.scene), {});
    }
    ASSERT_LE(trials::grade(blurred, trial.truth), trials::Grade::answered);
    const auto countUnread = [&](const Puzzle& found) {
        return std::ranges::count_if(entries.cells(), [&](puzzle::Cell cell) {
            return found.cells[cell].attempt.digit != entries[cell];
        });
    };
    ASSERT_GT(countUnread(blurred.puzzles.at(0)), 1);
    trial.scene.optics.blur = 0.7F;
    for (int frame = 0; frame < 2 * kHalfASecond; ++frame) {
        last = nextFrame();
    }
    EXPECT_EQ(countUnread(last), 0);
}

} // namespace
} // namespace sudokucam::scan
