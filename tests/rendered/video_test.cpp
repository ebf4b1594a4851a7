#include "scan/scanner.h"
#include "synth/backdrop.h"
#include "trials/trials.h"

#include <gtest/gtest.h>

#include <cmath>
#include <utility>

namespace sudokucam::scan {
namespace {

using puzzle::Cell;
using trials::Grade;
using trials::Trial;

/// Films one trial after another into the same scanner.
class Video : public testing::Test {
protected:
    Result film(Trial& trial) {
        ++trial.scene.seed;
        trial.scene.optics.noise = std::max(trial.scene.optics.noise, 2.F);
        lastFrame = synth::photograph(trial.scene);
        return scanner.scan(lastFrame, request);
    }

    Grade grade(Trial& trial) { return trials::grade(film(trial), trial.truth); }

    Scanner scanner;
    Request request;
    cv::Mat3b lastFrame;
};

TEST_F(Video, TheMeshSticksToABentPageThatShakes) {
    Trial trial = trials::plainTrial(1);
    trial.scene.style.article = false;
    cv::Point2f lastOffset;
    for (int frame = 0; frame < 24; ++frame) {
        const auto wave = [frame](float speed) { return std::sin(speed * frame); };
        synth::Pose& pose = trial.scene.pose;
        pose = {.centre = {320 + 25 * wave(0.6F), 240 + 12 * wave(0.9F)},
                .gridSize = 330,
                .roll = 6 * wave(0.3F),
                .pitch = 20,
                .yaw = 15 * wave(0.2F),
                .bow = {0.8F + 0.1F * wave(0.2F), 0}};
        const Result result = film(trial);
        ASSERT_EQ(trials::grade(result, trial.truth), Grade::read) << frame;
        const mesh::Mesh truth = synth::Projection(pose).mesh();
        EXPECT_LT(mesh::cellsApart(truth, result.puzzles[0].mesh), 0.15) << frame;
        const cv::Point2f offset = result.puzzles[0].mesh.at(0, 0) - truth.at(0, 0);
        EXPECT_LT(cv::norm(offset - std::exchange(lastOffset, offset)), 0.8) << frame;
        EXPECT_EQ(result.puzzles[0].id, PuzzleId{1});
    }
}

TEST_F(Video, AnAnswerOutlastsBlurGlareAndHalfTheGridLeaving) {
    Trial trial = trials::plainTrial(2);
    ASSERT_EQ(grade(trial), Grade::read);
    trial.scene.optics.motion = {22, 6};
    EXPECT_EQ(grade(trial), Grade::read);
    trial.scene.optics.motion = {};
    trial.scene.lighting.glare = 2;
    trial.scene.lighting.glareRadius = 0.14F;
    EXPECT_EQ(grade(trial), Grade::read);
    trial.scene.lighting.glare = 0;
    for (int step = 1; trial.scene.pose.centre.x > 0; ++step) {
        trial.scene.pose.centre.x -= std::min(4.F * step, 20.F);
        EXPECT_EQ(grade(trial), Grade::read) << trial.scene.pose.centre.x;
    }
}

TEST_F(Video, CellsUnderAThumbAreCoveredAndTheRestAreNot) {
    Trial trial = trials::plainTrial(3);
    ASSERT_EQ(grade(trial), Grade::read);
    for (const cv::Vec3b& skin :
         {cv::Vec3b(120, 150, 205), cv::Vec3b(50, 70, 105), cv::Vec3b(195, 210, 240)}) {
        trial.scene.finger = {{-2, 11}, {3.5F, 5.5F}, 1.4F, skin};
        const Result result = film(trial);
        ASSERT_EQ(trials::grade(result, trial.truth), Grade::read);
        for (const Cell cell : {Cell(8, 0), Cell(7, 1), Cell(6, 2), Cell(5, 3)}) {
            EXPECT_TRUE(result.puzzles[0].cells[cell].covered) << cell.number(puzzle::kClassicSide);
        }
        for (const Cell cell : {Cell(0, 0), Cell(8, 3), Cell(4, 1), Cell(3, 5)}) {
            EXPECT_FALSE(result.puzzles[0].cells[cell].covered) << cell.number(puzzle::kClassicSide);
        }
    }
}

TEST_F(Video, APuzzleTooDimForAnyOneFrameIsReadFromSeveral) {
    Trial trial = trials::plainTrial(4, puzzle::Layout::classic(), 25);
    trial.scene.style.digitHeight = 0.42;
    trial.scene.style.thinLine = 0.05;
    trial.scene.style.thickLine = trial.scene.style.border = 0.1;
    trial.scene.lighting.exposure = 0.14F;
    trial.scene.optics = {.blur = 1.5F, .motion = {}, .noise = 9.5F};
    int alone = 0;
    Grade together = Grade::missed;
    for (int frame = 0; frame < 12; ++frame) {
        together = grade(trial);
        alone += static_cast<int>(trials::grade(Scanner().scan(lastFrame, {}), trial.truth) != Grade::missed);
    }
    EXPECT_EQ(alone, 0);
    EXPECT_EQ(together, Grade::read);
}

TEST_F(Video, AnotherPuzzleOrNoneEndsTheAnswerAtOnceAndTheFirstComesBackWithItsId) {
    Trial first = trials::plainTrial(5);
    Trial second = trials::plainTrial(6);
    const PuzzleId firstId = film(first).puzzles.at(0).id;
    const Result swapped = film(second);
    ASSERT_EQ(trials::grade(swapped, second.truth), Grade::read);
    EXPECT_NE(swapped.puzzles[0].id, firstId);
    EXPECT_TRUE(scanner.scan(synth::paintBackdrop({640, 480}, 1), request).puzzles.empty());

    // Too little of the puzzle shows to be solved afresh.
    first.scene.pose.centre.y = 415;
    const Result back = film(first);
    ASSERT_EQ(trials::grade(back, first.truth), Grade::read);
    EXPECT_EQ(back.puzzles[0].id, firstId);
}

TEST_F(Video, APuzzleThatDiffersOnlyInItsDigitsEndsTheAnswerWithinTwoFrames) {
    Trial first = trials::plainTrial(7);
    Trial second = first;
    for (puzzle::Board* board : {&second.truth.clues, &second.truth.solution, &second.scene.clues}) {
        for (puzzle::Digit& digit : *board) {
            digit =
                puzzle::Digit(digit.value() == 3 || digit.value() == 8 ? 11 - digit.value() : digit.value());
        }
    }
    ASSERT_EQ(grade(first), Grade::read);
    film(second);
    EXPECT_EQ(grade(second), Grade::read);
}

TEST_F(Video, ASecondPuzzleIsNoticedWhileTheFirstIsTracked) {
    synth::PageStyle style;
    style.article = false;
    cv::Mat3b picture = synth::paintBackdrop({960, 540}, 1);
    synth::placePage(picture, synth::printPage(trials::plainTrial(1).truth.clues, style),
                     {.centre = {250, 270}, .gridSize = 340, .bow = {}});
    const PuzzleId first = scanner.scan(picture, request).puzzles.at(0).id;
    synth::placePage(picture, synth::printPage(trials::plainTrial(2).truth.clues, style),
                     {.centre = {710, 270}, .gridSize = 340, .bow = {}});
    Result result;
    for (int frame = 0; frame < 30; ++frame) {
        result = scanner.scan(picture, request);
    }
    ASSERT_EQ(result.puzzles.size(), 2U);
    EXPECT_EQ(result.puzzles[0].id, first);
    request.mainPuzzle = result.puzzles[1].id;
    EXPECT_EQ(scanner.reinspect(picture, request).puzzles.at(0).solution,
              trials::plainTrial(2).truth.solution);
}

TEST_F(Video, TwoCopiesOfOnePuzzleHaveTheirOwnIds) {
    synth::PageStyle style;
    style.article = false;
    cv::Mat3b picture = synth::paintBackdrop({960, 540}, 1);
    for (const float x : {250.F, 710.F}) {
        synth::placePage(picture, synth::printPage(trials::plainTrial(1).truth.clues, style),
                         {.centre = {x, 270}, .gridSize = 340, .bow = {}});
    }
    Result first;
    for (int frame = 0; frame < 30; ++frame) {
        first = scanner.scan(picture, request);
    }
    const Result second = scanner.scan(picture, request);
    EXPECT_NE(first.puzzles.at(0).id, first.puzzles.at(1).id);
    EXPECT_EQ(first.puzzles.at(1).id, second.puzzles.at(1).id);
}

TEST_F(Video, ItsOwnPrintedAnswerEndsAPuzzle) {
    Trial trial = trials::plainTrial(1);
    ASSERT_EQ(grade(trial), Grade::read);
    trial.scene.clues = trial.truth.solution;
    EXPECT_EQ(film(trial).puzzles.at(0).status, verdict::Status::complete);
}

TEST_F(Video, AnAnswerOutlastsAJerkThatOutrunsTheTracker) {
    Trial trial = trials::plainTrial(2);
    trial.scene.style.thinLine = 0.04;
    const PuzzleId id = film(trial).puzzles.at(0).id;
    trial.scene.optics.blur = 3.6F;
    for (const float x : {385.F, 300.F, 360.F}) {
        trial.scene.pose.centre.x = x;
        trial.scene.style.digitHeight = 0.42;
        const Result result = film(trial);
        EXPECT_EQ(trials::grade(result, trial.truth), Grade::read) << x;
        EXPECT_EQ(result.puzzles.at(0).id, id);
    }
}

TEST_F(Video, ACorrectionHoldsOverLaterFramesUntilItIsWithdrawn) {
    Trial trial = trials::plainTrial(3);
    const Cell misprint(0, 0);
    trial.scene.clues[misprint] = puzzle::Digit(trial.truth.solution[misprint].value() % 9 + 1);
    const PuzzleId id = film(trial).puzzles.at(0).id;
    ASSERT_EQ(grade(trial), Grade::missed);
    request.edits[id].clues[misprint] = trial.truth.clues[misprint];
    EXPECT_EQ(trials::grade(scanner.reinspect(lastFrame, request), trial.truth), Grade::read);
    EXPECT_EQ(trials::grade(scanPicture(lastFrame, request), trial.truth), Grade::read);
    for (int frame = 0; frame < 4; ++frame) {
        EXPECT_EQ(grade(trial), Grade::read);
    }
    request.edits.clear();
    EXPECT_EQ(grade(trial), Grade::missed);
}

TEST_F(Video, WithoutTrackingNothingIsCarriedOverButTheId) {
    request.options.track = false;
    Trial trial = trials::plainTrial(8, puzzle::Layout::classic(), 25);
    const PuzzleId id = film(trial).puzzles.at(0).id;
    EXPECT_EQ(film(trial).puzzles.at(0).id, id);
    trial.scene.finger = {{-2, 11}, {5, 4}, 2};
    EXPECT_EQ(grade(trial), Grade::missed);
}

TEST_F(Video, LayersAndReinspectionChangeNoLaterResult) {
    Trial trial = trials::plainTrial(9);
    Scanner inspected;
    Request traced;
    traced.tracing = {true, true, true};
    for (int frame = 0; frame < 5; ++frame) {
        trial.scene.pose.centre.x += 5;
        const Result plain = film(trial);
        inspected.scan(lastFrame, traced);
        traced.generation = frame;
        const Result again = inspected.reinspect(lastFrame, traced);
        EXPECT_EQ(again.generation, traced.generation);
        EXPECT_FALSE(again.finderTrace.value().lines.empty());
        EXPECT_EQ(again.puzzles.at(0).mesh.crossings(), plain.puzzles.at(0).mesh.crossings());
    }
}

TEST_F(Video, SurvivesAChangeOfFrameSize) {
    Trial trial = trials::plainTrial(10);
    ASSERT_EQ(grade(trial), Grade::read);
    trial.scene.size = {320, 240};
    trial.scene.pose = {.centre = {150, 120}, .gridSize = 210, .bow = {}};
    EXPECT_EQ(grade(trial), Grade::read);
}

TEST_F(Video, NoIdIsGivenTwiceAfterAnException) {
    Trial first = trials::plainTrial(1);
    Trial second = trials::plainTrial(2);
    second.scene.pose.centre.x += 60;
    const PuzzleId id = film(first).puzzles.at(0).id;
    EXPECT_THROW(scanner.scan({}, request), cv::Exception);
    EXPECT_NE(film(second).puzzles.at(0).id, id);
    EXPECT_EQ(film(first).puzzles.at(0).id, id);
}

TEST_F(Video, VouchedCluesGiveASteadyAnswerToTheirOwnPageAlone) {
    Trial trial = trials::plainTrial(5, puzzle::Layout::classic(), 26);
    trial.scene.slip = cv::Rect2f(3.1F, 3.1F, 2.8F, 2.8F);
    const Puzzle unsure = film(trial).puzzles.at(0);
    ASSERT_EQ(unsure.status, verdict::Status::uncertain);
    request.edits[unsure.id].vouched = trial.truth.clues;
    EXPECT_EQ(scanPicture(lastFrame, request).puzzles.at(0).solution, trial.truth.solution);
    for (int frame = 0; frame < 40; ++frame) {
        const Puzzle found = film(trial).puzzles.at(0);
        ASSERT_EQ(found.solution, trial.truth.solution) << frame;
        ASSERT_EQ(found.id, unsure.id);
    }
    trial.scene.clues = trials::plainTrial(6, puzzle::Layout::classic(), 26).truth.clues;
    for (int frame = 0; frame < 5; ++frame) {
        for (const Puzzle& found : film(trial).puzzles) {
            EXPECT_NE(found.solution, trial.truth.solution) << frame;
        }
    }
}

} // namespace
} // namespace sudokucam::scan
