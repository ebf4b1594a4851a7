#include "trials/trials.h"

#include <gtest/gtest.h>

namespace sudokucam::page {
namespace {

/// Black on white, with the entries blue, grey, lighter than the clues, or on another ground.
synth::Progress playOnPlainScreen(trials::Trial& trial, synth::EntryCues cues,
                                  const trials::Attempt& attempt) {
    synth::Progress progress = playOnScreen(trial, cues, attempt);
    synth::PageStyle style;
    style.article = false;
    style.paper = Qt::white;
    style.typeface = synth::Typeface("Cantarell", cues.weight ? "Bold" : "Regular");
    const synth::Typeface regular("Cantarell", "Regular");
    const QColor ink =
        cues.colour ? QColor(30, 90, 210) : (cues.paleness ? QColor(140, 140, 140) : style.digitInk);
    for (const puzzle::Cell cell : progress.entries.cells()) {
        const QPointF middle = synth::middleOf(cell);
        if (cues.background && !trial.truth.clues[cell].isBlank()) {
            style.highlights[cell] = QColor(215, 215, 215);
        }
        if (!progress.entries[cell].isBlank()) {
            style.scribbles.push_back(
                {synth::typeset(style, regular, progress.entries[cell], middle, style.digitHeight), ink});
        }
        for (const puzzle::Digit note : progress.notes[cell]) {
            const QPointF place =
                middle + 0.28 * QPointF(QPoint((note.value() - 1) % 3 - 1, (note.value() - 1) / 3 - 1));
            style.scribbles.push_back(
                {synth::typeset(style, regular, note, place, 0.18), QColor(90, 90, 90)});
        }
    }
    trial.scene = synth::screenshot(trial.truth.clues, style, 44 + static_cast<float>(trial.scene.seed % 32));
    return progress;
}

TEST(AppScreens, NoStyleMisleadsHoweverGaudy) {
    trials::EntryScore score;
    int answered = 0;
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        trials::Trial trial = trials::plainTrial(seed);
        synth::RandomSource random(seed);
        const synth::Progress progress =
            playOnScreen(trial, synth::randomCues(random), {.written = 0.3F, .wrong = 0.1F, .noted = 0.4F});
        const scan::Result result = scanTrial(trial);
        ASSERT_NE(trials::grade(result, trial.truth), trials::Grade::wrong) << seed;
        if (trials::grade(result, trial.truth) != trials::Grade::missed) {
            ++answered;
            score.add(result.puzzles[0], progress.entries, trial.truth.solution);
        }
    }
    EXPECT_GE(answered, 12);
    EXPECT_EQ(score.accused + score.passedWrongly, 0);
}

TEST(AppScreens, EntriesThatDifferInOneWayAreReadAndChecked) {
    const std::array<synth::EntryCues, 4> cues{
        {{.colour = true}, {.paleness = true}, {.weight = true}, {.background = true}}};
    trials::EntryScore score;
    int answered = 0;
    int notes = 0;
    int exactNotes = 0;
    for (std::uint64_t seed = 0; seed < 32; ++seed) {
        trials::Trial trial = trials::plainTrial(seed);
        const synth::Progress progress = playOnPlainScreen(trial, cues[seed % cues.size()],
                                                           {.written = 0.3F, .wrong = 0.1F, .noted = 0.4F});
        const scan::Result result = scanTrial(trial);
        ASSERT_NE(trials::grade(result, trial.truth), trials::Grade::wrong) << seed;
        if (trials::grade(result, trial.truth) == trials::Grade::missed) {
            continue;
        }
        ++answered;
        score.add(result.puzzles[0], progress.entries, trial.truth.solution);
        for (const puzzle::Cell cell : progress.notes.cells()) {
            const puzzle::DigitSet noted = progress.notes[cell];
            notes += static_cast<int>(!noted.isEmpty());
            exactNotes +=
                static_cast<int>(!noted.isEmpty() && result.puzzles[0].cells[cell].attempt.notes == noted);
        }
    }
    EXPECT_GE(answered, 25);
    EXPECT_GE(score.read, 0.9 * score.entries);
    EXPECT_GE(score.caught, 0.85 * score.mistakes);
    EXPECT_EQ(score.accused + score.passedWrongly, 0);
    EXPECT_GE(exactNotes, 0.9 * notes);
}

TEST(AppScreens, ACursorInTheColourOfSkinHidesNothing) {
    trials::Trial trial = trials::plainTrial(1);
    for (const QColor& cursor : {QColor(250, 155, 20), QColor(235, 185, 150)}) {
        for (const puzzle::Cell cell : {puzzle::Cell(0, 0), puzzle::Cell(4, 3), puzzle::Cell(8, 5)}) {
            synth::PageStyle style;
            style.article = false;
            style.paper = Qt::white;
            style.highlights[cell] = cursor;
            trial.scene = synth::screenshot(trial.truth.clues, style, 50);
            const scan::Puzzle found = scanTrial(trial).puzzles.at(0);
            EXPECT_EQ(found.solution, trial.truth.solution);
            EXPECT_FALSE(found.cells[cell].covered);
        }
    }
}

TEST(AppScreens, CellsThatOnlyAChangeOfGroundPartsAreFound) {
    trials::Trial trial = trials::plainTrial(1);
    synth::PageStyle style;
    style.article = false;
    style.thinLine = style.thickLine = style.border = 0;
    style.paper = QColor(30, 32, 40);
    for (const puzzle::Cell cell : style.highlights.cells()) {
        style.highlights[cell] =
            (cell.row() + cell.column()) % 2 == 0 ? QColor(250, 250, 250) : QColor(228, 232, 240);
    }
    trial.scene = synth::screenshot(trial.truth.clues, style, 50);
    EXPECT_EQ(trials::grade(scanTrial(trial), trial.truth), trials::Grade::read);
}

TEST(AppScreens, WrongEntriesThatLookLikeTheCluesGiveAClashAndNoAnswer) {
    trials::Trial trial = trials::plainTrial(2);
    puzzle::Board shown = trial.truth.solution;
    for (const puzzle::Cell cell : shown.cells()) {
        shown[cell] = cell.row() < 2 ? shown[cell] : trial.truth.clues[cell];
    }
    shown[puzzle::Cell(0, 0)] = shown[puzzle::Cell(0, 8)];
    shown[puzzle::Cell(1, 0)] = shown[puzzle::Cell(1, 8)];
    trial.scene = synth::screenshot(shown, trial.scene.style, 50);
    const scan::Puzzle found = scanTrial(trial).puzzles.at(0);
    EXPECT_FALSE(found.solution);
    EXPECT_TRUE(found.clash);
}

} // namespace
} // namespace sudokucam::page
