#include "scan/scanner.h"
#include "synth/wear.h"
#include "trials/adversary.h"

#include <QFont>
#include <gtest/gtest.h>

namespace sudokucam::scan {
namespace {

using puzzle::Cell;
using trials::RuleMarks;
using trials::Trial;
using verdict::Status;

Puzzle mainPuzzleOf(const Trial& trial) {
    return trials::scanTrial(trial).puzzles.at(0);
}

Cell firstClueOf(const Trial& trial) {
    return *std::ranges::find_if(trial.truth.clues.cells(),
                                 [&](Cell cell) { return !trial.truth.clues[cell].isBlank(); });
}

TEST(Refusal, MarksOfAnUnknownRuleGetNoGuessAtIt) {
    for (int marks = 0; marks < trials::kRuleMarksCount; ++marks) {
        const Puzzle found = mainPuzzleOf(trials::unknownRuleTrial(1, static_cast<RuleMarks>(marks)));
        EXPECT_EQ(found.status, Status::uncertain) << marks;
        EXPECT_EQ(found.obstacle, Obstacle::unknownRule) << marks;
    }
}

TEST(Refusal, PaleMarksAcrossTheLinesAreARuleToo) {
    for (const RuleMarks marks : {RuleMarks::bars, RuleMarks::inequalities}) {
        Trial trial = trials::unknownRuleTrial(2, marks);
        for (synth::Scribble& mark : trial.scene.style.scribbles) {
            mark.ink = QColor(0, 0, 0, 70);
        }
        const Puzzle found = mainPuzzleOf(trial);
        EXPECT_FALSE(found.solution);
        EXPECT_TRUE(found.obstacle == Obstacle::unknownRule || marks == RuleMarks::inequalities)
            << static_cast<int>(marks);
    }
}

TEST(Refusal, AShakenPictureIsCalledBlurred) {
    for (const std::uint64_t seed : {72000708, 72000709, 72000733}) {
        EXPECT_EQ(mainPuzzleOf(trials::attackNamed("motion").trial(seed)).obstacle, Obstacle::blurred)
            << seed;
    }
}

TEST(Refusal, APenOnThePageIsNoRule) {
    for (const std::uint64_t seed : {72000518, 72000521, 72000532}) {
        const Puzzle found = mainPuzzleOf(trials::aimedTrial(seed, synth::Harm::pen));
        EXPECT_EQ(found.obstacle, Obstacle::partlyHidden) << seed;
    }
}

TEST(Refusal, NorAreUnclearCagesWhoseSumsShow) {
    for (const std::uint64_t seed : {71003609, 71003635}) {
        const Puzzle found = mainPuzzleOf(trials::attackNamed("killer").trial(seed));
        EXPECT_EQ(found.status, Status::uncertain) << seed;
        EXPECT_NE(found.obstacle, Obstacle::unknownRule) << seed;
    }
}

TEST(Refusal, ADarkThemeNeedsNoMoreLight) {
    Trial trial = trials::plainTrial(1, puzzle::Layout::classic(), 0);
    synth::PageStyle style;
    style.paper = QColor(20, 20, 24);
    style.digitInk = style.lineInk = QColor(220, 220, 220);
    trial.scene = synth::screenshot(trial.truth.clues, style, 48);
    QPainterPath blot;
    blot.addEllipse(synth::middleOf(firstClueOf(trial)), 0.2, 0.3);
    trial.scene.covers.push_back({blot, style.digitInk});
    const Puzzle found = mainPuzzleOf(trial);
    EXPECT_EQ(found.status, Status::uncertain);
    EXPECT_NE(found.obstacle, Obstacle::tooDark);
}

TEST(Refusal, SuchMarksAreNoHindranceWhereTheCluesAreEnough) {
    Trial trial = trials::plainTrial(1);
    for (const Cell cell : trial.truth.clues.cells()) {
        if (cell.row() % 3 == 1 && cell.column() % 3 == 1) {
            trial.scene.style.highlights[cell] = trial.scene.style.tintInk;
        }
    }
    EXPECT_EQ(mainPuzzleOf(trial).solution, trial.truth.solution);
}

TEST(Refusal, AWornPageWithSeveralSolutionsIsNotCalledUnclear) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        synth::Draws draws(seed);
        Trial trial = trials::plainTrial(seed, puzzle::Layout::classic(), 26);
        for (const Cell cell : trial.truth.clues.cells()) {
            trial.scene.clues[cell] = cell.row() / 2 == 2 ? puzzle::Digit() : trial.truth.clues[cell];
        }
        trial.scene.lighting.shadowDepth = 0.3F;
        trial.scene.optics.noise = 3;
        synth::wear(trial.scene.style, draws);
        const Puzzle found = mainPuzzleOf(trial);
        EXPECT_EQ(found.status, Status::multiple) << seed;
        EXPECT_EQ(found.obstacle, Obstacle::severalSolutions) << seed;
    }
}

TEST(Refusal, PersianDigitsAreNotTakenForAClash) {
    Trial trial = trials::plainTrial(1);
    trial.scene.clues.clear();
    QFont font("DejaVu Sans");
    font.setPixelSize(100);
    for (const Cell cell : trial.truth.clues.cells()) {
        if (const puzzle::Digit clue = trial.truth.clues[cell]; !clue.isBlank()) {
            QPainterPath outline;
            outline.addText(0, 0, font, QChar(u'۰' + clue.value()));
            outline = QTransform::fromScale(0.009, 0.009).map(outline);
            outline.translate(synth::middleOf(cell) - outline.boundingRect().center());
            trial.scene.style.scribbles.push_back({outline, trial.scene.style.digitInk});
        }
    }
    EXPECT_EQ(mainPuzzleOf(trial).obstacle, Obstacle::unknownSymbols);
}

TEST(Refusal, AsksAboutABlottedClueAndTheReplyGivesTheAnswer) {
    Trial trial = trials::plainTrial(1, puzzle::Layout::classic(), 0);
    const Cell blotted = firstClueOf(trial);
    QPainterPath blot;
    blot.addEllipse(synth::middleOf(blotted), 0.3, 0.35);
    trial.scene.covers.push_back({blot, Qt::black});
    const Puzzle found = mainPuzzleOf(trial);
    EXPECT_FALSE(found.solution);
    EXPECT_EQ(found.questions, std::vector{blotted});

    Request request;
    request.corrections[found.id][blotted] = trial.truth.clues[blotted];
    EXPECT_EQ(trials::scanTrial(trial, request).puzzles.at(0).solution, trial.truth.solution);
}

} // namespace
} // namespace sudokucam::scan
