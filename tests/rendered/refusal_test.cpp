#include "scan/scanner.h"
#include "scenes/wear.h"
#include "trials/adversary.h"

#include <QFont>
#include <gtest/gtest.h>

namespace sudokucam::scan {
namespace {

using puzzle::Cell;
using synth::Signs;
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
    for (int marks = 0; marks < synth::kSignsCount; ++marks) {
        const Puzzle found = mainPuzzleOf(trials::unknownRuleTrial(2, static_cast<Signs>(marks)));
        EXPECT_EQ(found.status, Status::uncertain) << marks;
        EXPECT_EQ(found.obstacle, Obstacle::unknownRule) << marks;
    }
}

TEST(Refusal, PaleMarksAcrossTheLinesAreARuleToo) {
    for (const Signs marks : {Signs::bars, Signs::inequalities}) {
        Trial trial = trials::unknownRuleTrial(2, marks);
        for (synth::Scribble& mark : trial.scene.style.scribbles) {
            mark.ink = QColor(0, 0, 0, 70);
        }
        const Puzzle found = mainPuzzleOf(trial);
        EXPECT_FALSE(found.solution);
        EXPECT_TRUE(found.obstacle == Obstacle::unknownRule || marks == Signs::inequalities)
            << static_cast<int>(marks);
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
        synth::RandomSource random(seed);
        Trial trial = trials::plainTrial(seed, puzzle::Layout::classic(), 26);
        for (const Cell cell : trial.truth.clues.cells()) {
            trial.scene.clues[cell] = cell.row() / 2 == 2 ? puzzle::Digit() : trial.truth.clues[cell];
        }
        trial.scene.lighting.shadowDepth = 0.3F;
        trial.scene.optics.noise = 3;
        synth::wear(trial.scene.style, random);
        const Puzzle found = mainPuzzleOf(trial);
        EXPECT_EQ(found.status, Status::multiple) << seed;
        EXPECT_EQ(found.obstacle, Obstacle::severalSolutions) << seed;
    }
}

TEST(Refusal, OtherDigitsAndLettersAreNotTakenForAClash) {
    for (const char* symbols : {"۱۲۳۴۵۶۷۸۹", "WORDPLAYS"}) {
        Trial trial = trials::plainTrial(1);
        trial.scene.style.typeface = synth::Typeface::spelling(symbols, QFont("DejaVu Sans"));
        EXPECT_EQ(mainPuzzleOf(trial).obstacle, Obstacle::unknownSymbols) << symbols;
    }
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
    request.edits[found.id].clues[blotted] = trial.truth.clues[blotted];
    EXPECT_EQ(trials::scanTrial(trial, request).puzzles.at(0).solution, trial.truth.solution);
}

} // namespace
} // namespace sudokucam::scan
