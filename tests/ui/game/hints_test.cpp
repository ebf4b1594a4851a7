#include "game/game_model.h"
#include "game/lessons.h"
#include "game/moves.h"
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

class HintMode : public testing::Test {
protected:
    void SetUp() override { model.open(made.clues); }

    void press(int times = 1) {
        for (; times > 0; --times) {
            model.nextStep();
            ASSERT_TRUE(test::eventually([&] { return !model.isComputingHints(); }));
        }
    }

    /// An open cell with several candidates.
    Cell undecidedCell() {
        return *std::ranges::find_if(
            made.clues.cells(), [&](Cell cell) { return boardState().cells[cell].candidates.size() > 2; });
    }

    [[nodiscard]] const BoardState& boardState() const { return model.boardState(); }
    [[nodiscard]] bool showsAnAnswer() const {
        return !std::ranges::all_of(boardState().cells, &Digit::isBlank, &CellState::answer);
    }
    [[nodiscard]] wording::Message message() const { return wording::describeBoard(model); }

    const solve::GeneratedPuzzle made = solve::generatePuzzle(1, puzzle::Layout::classic(), 26);
    QTemporaryDir folder;
    GameModel model{folder.filePath("board.json"), puzzle::RulesChoice::automatic, Mode::hint};
};

TEST_F(HintMode, EachPressGivesALittleMore) {
    ASSERT_TRUE(test::eventually([&] { return boardState().grade.has_value(); }));
    EXPECT_TRUE(message().advice.startsWith("Difficulty: "));
    EXPECT_FALSE(boardState().step);

    press();
    const hints::Step step = boardState().step.value();
    const QString digit = QString::number(step.placed.value());
    EXPECT_EQ(message().headline, "Where to look");
    press();
    EXPECT_TRUE(message().text().startsWith("Hidden single. Look at the digit " + digit));
    EXPECT_FALSE(showsAnAnswer());
    press();
    EXPECT_TRUE(message().advice.contains(wording::placeName(step.cells.front())));
    EXPECT_FALSE(model.game().user.revealed[step.cells.front()]);
    press();
    EXPECT_EQ(boardState().cells[step.cells.front()].answer, step.placed);
    EXPECT_FALSE(boardState().step);
    model.undo();
    EXPECT_FALSE(showsAnAnswer());
}

TEST_F(HintMode, NoStepIsTakenBeforeItHasBeenShown) {
    for (int times = 0; times < 9; ++times) {
        model.nextStep();
    }
    ASSERT_TRUE(test::eventually([&] { return boardState().step.has_value(); }));
    EXPECT_TRUE(model.game().user.revealed.isBlank());
}

TEST_F(HintMode, WritingOnThePaperDoesNotShowTheStepAfter) {
    press(3);
    Game written = model.game();
    written.paper.written[boardState().step.value().cells.front()] = true;
    model.refresh(written);
    EXPECT_FALSE(boardState().step || boardState().isSeekingStep);
}

TEST_F(HintMode, AMistakeComesBeforeAMissingMarkAndNeitherGivesTheDigit) {
    const Cell cell = undecidedCell();
    const DigitSet candidates = boardState().cells[cell].candidates;
    model.fillInNotes();
    model.toggleNote(cell, made.solution[cell]);
    const Cell other = undecidedCell();
    model.setEntry(other, (boardState().cells[other].candidates - DigitSet(made.solution[other])).front());
    press();
    EXPECT_EQ(boardState().mistake, (hints::Mistake{hints::Mistake::Kind::wrongEntry, {other}}));
    model.undo();
    press();
    EXPECT_EQ(boardState().mistake, (hints::Mistake{hints::Mistake::Kind::wronglyStruck, {cell}}));
    press();
    EXPECT_EQ(boardState().cells[cell].notes, candidates);
    EXPECT_FALSE(showsAnAnswer());
}

TEST_F(HintMode, MarksOnPaperRuleNothingOutUntilTheyAreCalledComplete) {
    const Cell cell = undecidedCell();
    Game scanned = model.game();
    scanned.paper.notes[cell] = boardState().cells[cell].candidates - DigitSet(made.solution[cell]);
    model.put(scanned);
    press();
    EXPECT_TRUE(boardState().step && boardState().position.value().struck.isBlank());
    model.setNotesAreComplete(true);
    press();
    EXPECT_EQ(boardState().mistake.value().cells.front(), cell);
}

TEST_F(HintMode, AnEliminationThatThePlayerHasMadeIsNotRepeated) {
    const BoardState example = exampleOf(hints::Technique::lockedCandidates);
    model.open(example.position.value().filled);
    model.fillInNotes();
    press();
    ASSERT_EQ(boardState().step, example.step);
    for (const Cell cell : made.clues.cells()) {
        for (const Digit digit : example.step.value().struck[cell]) {
            model.toggleNote(cell, digit);
        }
    }
    press();
    EXPECT_NE(boardState().step.value(), example.step);
}

TEST_F(HintMode, ADigitTidiesItsPeersNotesAndErasingItBringsThemBack) {
    model.fillInNotes();
    const puzzle::Candidates filledIn = toPlayedPuzzle(model.game(), boardState()).progress.notes;
    const Cell cell = undecidedCell();
    model.setEntry(cell, made.solution[cell]);
    const puzzle::Candidates left = puzzle::candidatesOf(boardState().position.value().filled, {});
    for (const Cell other : made.clues.cells()) {
        EXPECT_EQ(boardState().cells[other].notes, left[other]);
    }
    model.setEntry(cell, {});
    EXPECT_EQ(toPlayedPuzzle(model.game(), boardState()).progress.notes, filledIn);
}

TEST_F(HintMode, AGameGoesOutAndComesBackWithItsProgress) {
    model.setEntry(undecidedCell(), Digit(1));
    for (const bool areComplete : {false, true}) {
        const Cell cell = undecidedCell();
        model.toggleNote(cell, boardState().cells[cell].candidates.front());
        model.setNotesAreComplete(false);
        if (areComplete) {
            model.fillInNotes();
            model.toggleNote(cell, boardState().cells[cell].candidates.front());
        }
        const notation::PlayedPuzzle played = toPlayedPuzzle(model.game(), boardState());
        EXPECT_EQ(played.progress.struck.isBlank(), !areComplete);
        model.open(played.clues, played.progress);
        EXPECT_EQ(toPlayedPuzzle(model.game(), boardState()).progress, played.progress);
        EXPECT_EQ(model.game().hasCompleteNotes(), areComplete);
        const GameId opened = model.game().id;
        model.open(played.clues, played.progress);
        EXPECT_EQ(model.game().id, opened);
    }
}

TEST(Lessons, EachHasAnExampleOfItsTechniqueThatIsPutInWords) {
    for (const hints::Technique technique : hints::techniquesByRating()) {
        const BoardState boardState = exampleOf(technique);
        const hints::Step& step = boardState.step.value();
        EXPECT_EQ(step.technique, technique);
        const QString words = wording::explain(step, boardState.layout);
        EXPECT_FALSE(words.contains('%')) << words.toStdString();
        for (const Cell cell : boardState.layout.cells()) {
            EXPECT_TRUE(step.struck[cell].isEmpty() || words.contains(wording::briefName(cell)))
                << words.toStdString();
        }
    }
    EXPECT_EQ(hints::nextStep(exampleOf(hints::Technique::reveal).position.value()).value().technique,
              hints::Technique::reveal);
}

TEST(Lessons, AKillersStepListsItsCombinations) {
    const BoardState boardState = exampleOf(hints::Technique::cageSum);
    const QString words = wording::explain(boardState.step.value(), boardState.layout);
    EXPECT_TRUE(words.contains("must add up to 3") && words.contains("that is 1+2.")) << words.toStdString();
}

TEST(AsyncCaches, ComputeEachKeyOnceAndCancelOneThatIsDropped) {
    using Thread = std::thread::id;
    // Key 0 blocks until it is cancelled.
    const auto work = [](const int& key, const std::stop_token& stop) {
        std::promise<void> stopped;
        const std::stop_callback callback(stop, [&] { stopped.set_value(); });
        if (key == 0) {
            stopped.get_future().wait();
        }
        return std::this_thread::get_id();
    };
    int answers = 0;
    AsyncCache<int, Thread> cache(work, [&] { ++answers; });
    EXPECT_FALSE(cache.get(0));
    EXPECT_FALSE(cache.get(1));
    ASSERT_TRUE(test::eventually([&] { return answers == 1; }));
    const std::shared_ptr<const Thread> answer = cache.get(1);
    EXPECT_NE(*answer, std::this_thread::get_id());
    EXPECT_FALSE(cache.get(0));
    EXPECT_EQ(cache.get(1), answer);
    EXPECT_FALSE(cache.isBusy());
}

} // namespace
} // namespace sudokucam::game
