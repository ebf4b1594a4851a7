#include "game/lessons.h"
#include "game/moves.h"
#include "game/workbench.h"
#include "qt/eventually.h"
#include "solve/generator.h"
#include "wording/board_wording.h"
#include "wording/place_wording.h"
#include "wording/step_wording.h"

#include <QTemporaryDir>
#include <gtest/gtest.h>

#include <future>

namespace sudokucam::game {
namespace {

using puzzle::Cell;
using puzzle::Digit;
using puzzle::DigitSet;

class Coaching : public testing::Test {
protected:
    void SetUp() override { bench.open(made.clues); }

    void press(int times = 1) {
        for (; times > 0; --times) {
            bench.nextStep();
            ASSERT_TRUE(test::eventually([&] { return !bench.isThinking(); }));
        }
    }

    /// An open cell with several candidates.
    Cell undecidedCell() {
        return *std::ranges::find_if(made.clues.cells(),
                                     [&](Cell cell) { return face().cells[cell].candidates.size() > 2; });
    }

    [[nodiscard]] const BoardFace& face() const { return bench.face(); }
    [[nodiscard]] bool showsAnAnswer() const {
        return !std::ranges::all_of(face().cells, &Digit::isBlank, &CellFace::answer);
    }
    [[nodiscard]] wording::Message message() const { return wording::describeBoard(bench); }

    const solve::GeneratedPuzzle made = solve::generatePuzzle(1, puzzle::Layout::classic(), 26);
    QTemporaryDir folder;
    Workbench bench{folder.filePath("board.json"), puzzle::RulesChoice::automatic, Mode::hint};
};

TEST_F(Coaching, EachPressGivesALittleMore) {
    ASSERT_TRUE(test::eventually([&] { return face().grade.has_value(); }));
    EXPECT_TRUE(message().advice.startsWith("Difficulty: "));
    EXPECT_FALSE(face().step);

    press();
    const hints::Step step = face().step.value();
    const QString digit = QString::number(step.placed.value());
    EXPECT_EQ(message().headline, "Where to look");
    press();
    EXPECT_TRUE(message().text().startsWith("Hidden single. Look at the digit " + digit));
    EXPECT_FALSE(showsAnAnswer());
    press();
    EXPECT_TRUE(message().advice.contains(wording::placeName(step.cells.front())));
    EXPECT_FALSE(bench.game().user.revealed[step.cells.front()]);
    press();
    EXPECT_EQ(face().cells[step.cells.front()].answer, step.placed);
    EXPECT_FALSE(face().step);
    bench.undo();
    EXPECT_FALSE(showsAnAnswer());
}

TEST_F(Coaching, NoStepIsTakenBeforeItHasBeenShown) {
    for (int times = 0; times < 9; ++times) {
        bench.nextStep();
    }
    ASSERT_TRUE(test::eventually([&] { return face().step.has_value(); }));
    EXPECT_TRUE(bench.game().user.revealed.isBlank());
}

TEST_F(Coaching, WritingOnThePaperDoesNotShowTheStepAfter) {
    press(3);
    Game written = bench.game();
    written.paper.written[face().step.value().cells.front()] = true;
    bench.refresh(written);
    EXPECT_FALSE(face().step || face().isSeekingStep);
}

TEST_F(Coaching, AMistakeComesBeforeAMissingMarkAndNeitherGivesTheDigit) {
    const Cell cell = undecidedCell();
    const DigitSet candidates = face().cells[cell].candidates;
    bench.fillInNotes();
    bench.toggleNote(cell, made.solution[cell]);
    const Cell other = undecidedCell();
    bench.setEntry(other, (face().cells[other].candidates - DigitSet(made.solution[other])).front());
    press();
    EXPECT_EQ(face().mistake, (hints::Mistake{hints::Mistake::Kind::wrongEntry, {other}}));
    bench.undo();
    press();
    EXPECT_EQ(face().mistake, (hints::Mistake{hints::Mistake::Kind::wronglyStruck, {cell}}));
    press();
    EXPECT_EQ(face().cells[cell].notes, candidates);
    EXPECT_FALSE(showsAnAnswer());
}

TEST_F(Coaching, MarksOnPaperRuleNothingOutUntilTheyAreCalledComplete) {
    const Cell cell = undecidedCell();
    Game scanned = bench.game();
    scanned.paper.notes[cell] = face().cells[cell].candidates - DigitSet(made.solution[cell]);
    bench.put(scanned);
    press();
    EXPECT_TRUE(face().step && face().position.value().struck.isBlank());
    bench.setNotesAreComplete(true);
    press();
    EXPECT_EQ(face().mistake.value().cells.front(), cell);
}

TEST_F(Coaching, AnEliminationThatThePlayerHasMadeIsNotRepeated) {
    const BoardFace example = exampleOf(hints::Technique::lockedCandidates);
    bench.open(example.position.value().filled);
    bench.fillInNotes();
    press();
    ASSERT_EQ(face().step, example.step);
    for (const Cell cell : made.clues.cells()) {
        for (const Digit digit : example.step.value().struck[cell]) {
            bench.toggleNote(cell, digit);
        }
    }
    press();
    EXPECT_NE(face().step.value(), example.step);
}

TEST_F(Coaching, ADigitTidiesItsPeersNotesAndErasingItBringsThemBack) {
    bench.fillInNotes();
    const puzzle::Candidates filledIn = toPlayedPuzzle(bench.game(), face()).progress.notes;
    const Cell cell = undecidedCell();
    bench.setEntry(cell, made.solution[cell]);
    const puzzle::Candidates left = puzzle::candidatesOf(face().position.value().filled, {});
    for (const Cell other : made.clues.cells()) {
        EXPECT_EQ(face().cells[other].notes, left[other]);
    }
    bench.setEntry(cell, {});
    EXPECT_EQ(toPlayedPuzzle(bench.game(), face()).progress.notes, filledIn);
}

TEST_F(Coaching, AGameGoesOutAndComesBackWithItsProgress) {
    bench.setEntry(undecidedCell(), Digit(1));
    for (const bool areComplete : {false, true}) {
        const Cell cell = undecidedCell();
        bench.toggleNote(cell, face().cells[cell].candidates.front());
        bench.setNotesAreComplete(false);
        if (areComplete) {
            bench.fillInNotes();
            bench.toggleNote(cell, face().cells[cell].candidates.front());
        }
        const notation::PlayedPuzzle played = toPlayedPuzzle(bench.game(), face());
        EXPECT_EQ(played.progress.struck.isBlank(), !areComplete);
        bench.open(played.clues, played.progress);
        EXPECT_EQ(toPlayedPuzzle(bench.game(), face()).progress, played.progress);
        EXPECT_EQ(bench.game().hasCompleteNotes(), areComplete);
        const GameId opened = bench.game().id;
        bench.open(played.clues, played.progress);
        EXPECT_EQ(bench.game().id, opened);
    }
}

TEST(Lessons, EachHasAnExampleOfItsTechniqueThatIsPutInWords) {
    for (const hints::Technique technique : hints::techniquesByRating()) {
        const BoardFace face = exampleOf(technique);
        const hints::Step& step = face.step.value();
        EXPECT_EQ(step.technique, technique);
        const QString words = wording::explain(step, face.layout);
        EXPECT_FALSE(words.contains('%')) << words.toStdString();
        for (const Cell cell : face.layout.cells()) {
            EXPECT_TRUE(step.struck[cell].isEmpty() || words.contains(wording::briefName(cell)))
                << words.toStdString();
        }
    }
    EXPECT_EQ(hints::nextStep(exampleOf(hints::Technique::reveal).position.value()).value().technique,
              hints::Technique::reveal);
}

TEST(Lessons, AKillersStepListsItsCombinations) {
    const BoardFace face = exampleOf(hints::Technique::cageSum);
    const QString words = wording::explain(face.step.value(), face.layout);
    EXPECT_TRUE(words.contains("must add up to 3") && words.contains("that is 1+2.")) << words.toStdString();
}

TEST(Ponderers, WorkOnceForEachQuestionAndGiveUpOneThatIsDropped) {
    using Thread = std::thread::id;
    // Question 0 takes until it is cancelled.
    const auto work = [](const int& question, const std::stop_token& stop) {
        std::promise<void> stopped;
        const std::stop_callback callback(stop, [&] { stopped.set_value(); });
        if (question == 0) {
            stopped.get_future().wait();
        }
        return std::this_thread::get_id();
    };
    int answers = 0;
    Ponderer<int, Thread> ponderer(work, [&] { ++answers; });
    EXPECT_FALSE(ponderer.ask(0));
    EXPECT_FALSE(ponderer.ask(1));
    ASSERT_TRUE(test::eventually([&] { return answers == 1; }));
    const std::shared_ptr<const Thread> answer = ponderer.ask(1);
    EXPECT_NE(*answer, std::this_thread::get_id());
    EXPECT_FALSE(ponderer.ask(0));
    EXPECT_EQ(ponderer.ask(1), answer);
    EXPECT_FALSE(ponderer.isBusy());
}

} // namespace
} // namespace sudokucam::game
