#include "puzzle/random.h"
#include "qt/eventually.h"
#include "session/paper_link.h"
#include "solve/generator.h"
#include "store/file_access.h"
#include "wording/board_wording.h"

#include <QDir>
#include <QTemporaryDir>
#include <gtest/gtest.h>

namespace sudokucam::game {
namespace {

using puzzle::Cell;
using puzzle::Digit;

solve::GeneratedPuzzle madePuzzle(int seed) {
    return solve::generatePuzzle(seed, puzzle::Layout::classic(), 26);
}

std::vector<Cell> openCells(int seed) {
    const puzzle::Board clues = madePuzzle(seed).clues;
    std::vector<Cell> open;
    std::ranges::copy_if(clues.cells(), std::back_inserter(open),
                         [&](Cell cell) { return clues[cell].isBlank(); });
    return open;
}

scan::Result sightingOf(const solve::GeneratedPuzzle& made, int id, verdict::Status status) {
    scan::Result result;
    scan::Puzzle& found = result.puzzles.emplace_back();
    found.id = static_cast<scan::PuzzleId>(id);
    found.status = status;
    found.solution = status == verdict::Status::solved ? std::optional(made.solution) : std::nullopt;
    for (const Cell cell : found.layout.cells()) {
        found.cells[cell].digit = made.clues[cell];
        found.cells[cell].content =
            made.clues[cell].isBlank() ? verdict::Content::empty : verdict::Content::clue;
    }
    return result;
}

scan::Result sighting(int seed, verdict::Status status = verdict::Status::solved) {
    return sightingOf(madePuzzle(seed), seed, status);
}

class GameCommands : public testing::Test {
protected:
    void SetUp() override { reopen(); }

    void reopen() {
        link.reset();
        model.emplace(file, puzzle::RulesChoice::automatic, Mode::solve);
        link.emplace(*model);
    }

    /// Shows the whole of the next step, or the mistake that comes first.
    void showStep() {
        for (int press = 0; press < 3 && !model->boardState().mistake; ++press) {
            model->nextStep();
        }
        ASSERT_TRUE(test::eventually([&] { return !model->boardState().isSeekingStep; }));
    }

    void takeStep() {
        showStep();
        model->nextStep();
    }

    void doSomething(puzzle::Random& random) {
        const Cell cell = Cell::numbered(random.below(puzzle::kClassicCellCount), puzzle::kClassicSide);
        const Digit digit(random.below(10));
        const std::array<std::function<void()>, 13> commands{
            [&] { model->toggleNote(cell, digit); },
            [&] { model->setEntry(cell, digit); },
            [&] { model->setEntry(cell, digit); },
            [&] { model->toggleRevealed(cell); },
            [&] { takeStep(); },
            [&] { model->fillInNotes(); },
            [&] { model->setNotesAreComplete(digit.value() > 4); },
            [&] { model->chooseMode(static_cast<Mode>(digit.value() % 3)); },
            [&] { model->acceptClues(); },
            [&] { model->setClue(cell, digit); },
            [&] { model->clear(); },
            [&] { model->open(madePuzzle(random.below(99)).clues); },
            [&] { link->observe(sighting(100 + random.below(9999)), true); }};
        commands[random.below(commands.size())]();
    }

    [[nodiscard]] int answersShown() const {
        return static_cast<int>(std::ranges::count_if(
            model->boardState().cells, [](const CellState& cell) { return !cell.answer.isBlank(); }));
    }

    QTemporaryDir folder;
    QString file = folder.filePath("board.json");
    std::optional<GameModel> model;
    std::optional<session::PaperLink> link;
};

TEST_F(GameCommands, AnyWorkReadsBackTheSameAndCanBeUndoneToTheStart) {
    puzzle::Random random(3);
    for (int step = 0; step < 120; ++step) {
        doSomething(random);
        ASSERT_TRUE(savedGamesFromJson(toJson(model->games())) == model->games()) << step;
    }
    const Game last = model->game();
    while (model->canUndo()) {
        model->undo();
    }
    EXPECT_TRUE(model->game().isBlank());
    while (model->canRedo()) {
        model->redo();
    }
    EXPECT_TRUE(model->game() == last);
    model->open(madePuzzle(1).clues);
    const QByteArray saved = toJson(model->games());
    reopen();
    EXPECT_EQ(toJson(model->games()), saved);
}

TEST_F(GameCommands, NoHintContradictsTheSolutionWhateverIsEntered) {
    model->chooseMode(Mode::hint);
    puzzle::Random random(4);
    for (int seed = 0; seed < 2; ++seed) {
        const solve::GeneratedPuzzle made = solve::generatePuzzle(seed, puzzle::Layout::classic(), 0);
        model->open(made.clues);
        for (showStep(); model->boardState().step || model->boardState().mistake; showStep()) {
            const std::optional<hints::Step> step = model->boardState().step;
            for (const Cell cell : made.solution.cells()) {
                const Digit answer = model->boardState().cells[cell].answer;
                ASSERT_TRUE(answer.isBlank() || answer == made.solution[cell]);
                ASSERT_FALSE(step && step->struck[cell].has(made.solution[cell]));
            }
            model->nextStep();
            if (step) {
                const Cell cell =
                    Cell::numbered(random.below(puzzle::kClassicCellCount), puzzle::kClassicSide);
                model->setEntry(cell, Digit(random.below(10)));
            }
        }
        EXPECT_EQ(model->boardState().position.value().filled, made.solution);
    }
}

TEST_F(GameCommands, CorrectionsOfThePapersEntriesAndNotesLastUntilThePaperIsMended) {
    const solve::GeneratedPuzzle made = madePuzzle(1);
    const std::vector<Cell> open = openCells(1);
    const Digit right = made.solution[open[0]];
    const Digit wrong(right.value() % 9 + 1);
    scan::Result page = sighting(1);
    auto& cells = page.puzzles[0].cells;
    cells[open[0]].attempt = {page::Kind::entry, wrong, {}, verdict::Grade::wrong};
    cells[open[1]].attempt = {page::Kind::entry, {}, {}, verdict::Grade::unsure};
    cells[open[2]].attempt = {page::Kind::notes, {}, puzzle::DigitSet::upTo(2)};
    link->observe(page, true);
    EXPECT_EQ(model->boardState().cells[open[0]].entry, wrong);
    EXPECT_TRUE(model->boardState().cells[open[1]].isUnread);

    model->setEntry(open[0], {});
    model->setEntry(open[1], made.solution[open[1]]);
    model->toggleNote(open[2], Digit(2));
    reopen();
    link->observe(page, true);
    EXPECT_TRUE(model->boardState().cells[open[0]].entry.isBlank());
    EXPECT_EQ(model->boardState().cells[open[2]].notes, puzzle::DigitSet(Digit(1)));
    EXPECT_EQ(link->annotations(page).value().cells[open[0]].grade, puzzle::Grade::wrong)
        << "it is still on the paper";
    EXPECT_EQ(link->annotations(page).value().cells[open[1]].grade, verdict::Grade::right);

    cells[open[0]].attempt = {page::Kind::entry, right, {}, verdict::Grade::right};
    link->observe(page, true);
    EXPECT_EQ(model->boardState().cells[open[0]].entry, right);
}

TEST_F(GameCommands, SeeingChangesOnlyThePaperAndTypingOrUndoingOnlyTheWork) {
    const std::vector<Cell> open = openCells(1);
    scan::Result page = sighting(1);
    link->observe(page, true);
    puzzle::Random random(5);
    for (int step = 0; step < 200; ++step) {
        const Game before = model->game();
        const Cell cell = open[random.below(4)];
        const Digit digit(random.below(3));
        const int lot = random.below(5);
        if (lot < 2) {
            page.puzzles[0].cells[cell].attempt =
                lot == 0 ? verdict::Attempt() : verdict::Attempt{page::Kind::entry, digit};
            link->observe(page, true);
            ASSERT_TRUE(model->game().user == before.user) << step;
            continue;
        }
        if (lot == 4 && before.holdsOwnWork()) {
            model->undo();
        } else if (lot == 3) {
            model->toggleNote(cell, digit);
        } else {
            model->setEntry(cell, digit);
        }
        ASSERT_TRUE(model->game().paper == before.paper) << step;
    }
}

TEST_F(GameCommands, SolveHoldsOnlyForThePuzzleThatItWasPressedFor) {
    for (const int seed : {1, 2}) {
        scan::Result page = sighting(seed);
        page.puzzles[0].cells[openCells(seed).front()].attempt = {
            page::Kind::entry, {}, {}, verdict::Grade::unsure};
        link->observe(page, true);
        EXPECT_EQ(model->boardState().mode, Mode::check);
        EXPECT_EQ(answersShown(), 0);
        model->chooseMode(Mode::solve);
        EXPECT_EQ(answersShown(), std::ssize(openCells(seed)));
    }
    link->observe(sighting(3), true);
    EXPECT_EQ(answersShown(), std::ssize(openCells(3)));
}

TEST_F(GameCommands, AFileThatCannotBeReadIsKeptAside) {
    model->open(madePuzzle(1).clues);
    const QByteArray good = toJson(model->games());
    int count = 0;
    for (const QByteArray& bad : {good.left(200), QByteArray(good).replace("\"format\": 1", "\"format\": 2"),
                                  QByteArray(good).replace(". .", ". ?")}) {
        model.reset();
        QFile damaged(file);
        ASSERT_TRUE(damaged.open(QIODevice::WriteOnly));
        damaged.write(bad);
        damaged.close();
        reopen();
        EXPECT_TRUE(model->game().isBlank());
        EXPECT_EQ(wording::describeBoard(*model).headline, "The saved board could not be read");
        EXPECT_EQ(QDir(folder.path()).entryList({"board.json.unread*"}).size(), ++count);
    }
}

TEST_F(GameCommands, TypedWorkOutlastsAnyNumberOfScans) {
    model->setClue(Cell(4, 4), Digit(7));
    const GameId typed = model->game().id;
    int frames = 0;
    while (!link->observe(sighting(1), false) && frames < 1000) {
        ++frames;
    }
    EXPECT_EQ(frames, 120); // time to go on typing
    for (int seed = 2; seed < 40; ++seed) {
        EXPECT_FALSE(link->observe(sighting(seed), false));
    }
    EXPECT_EQ(model->games().recent.size(), SavedGames::kMostWithoutProgress + 1U);
    EXPECT_NE(model->games().find(typed), nullptr);
}

TEST_F(GameCommands, APuzzleInViewDoesNotTakeTheBoardBackUntilItIsHeldUpAgain) {
    link->observe(sighting(1), false);
    model->setEntry(Cell(0, 0), Digit(1));
    model->setEntry(Cell(0, 1), Digit(1));
    const Game begun = model->game();
    model->clear();
    link->observe(sighting(1), false);
    EXPECT_TRUE(model->game().isBlank());
    for (int frame = 0; frame < 60; ++frame) {
        link->observe({}, false);
    }
    link->observe(sighting(1), false);
    EXPECT_TRUE(model->game() == begun);
}

TEST_F(GameCommands, AnUnsureReadingGivesNoAnswerAndNoHintUntilTheUserVouchesForIt) {
    link->observe(sighting(1, verdict::Status::uncertain), true);
    model->nextStep();
    EXPECT_FALSE(model->boardState().showsHint());
    model->chooseMode(Mode::solve);
    EXPECT_EQ(model->game().clues(), madePuzzle(1).clues);
    EXPECT_EQ(answersShown(), 0);
    EXPECT_TRUE(link->edits().empty());
    model->acceptClues();
    EXPECT_EQ(answersShown(), 81 - puzzle::countDigits(madePuzzle(1).clues));
    const scan::Edits edits = link->edits().at(scan::PuzzleId{1});
    EXPECT_EQ(edits.vouched, madePuzzle(1).clues);
    EXPECT_TRUE(edits.clues.isBlank());
}

TEST_F(GameCommands, AGlimpseOfAnotherGridOrAPoorLookAtTheSameLeavesTheBoardAlone) {
    link->observe(sighting(1), false);
    const Game solved = model->game();
    scan::Result poor = sighting(1, verdict::Status::uncertain);
    poor.puzzles[0].id = scan::PuzzleId{7};
    for (const Cell cell : {Cell(0, 0), Cell(0, 1)}) {
        poor.puzzles[0].cells[cell].content = verdict::Content::clue;
        poor.puzzles[0].cells[cell].digit = Digit(5);
    }

    for (int frame = 0; frame < 50; ++frame) {
        link->observe(frame < 5 ? sighting(2, verdict::Status::uncertain) : poor, false);
    }
    EXPECT_TRUE(model->game() == solved);
}

TEST_F(GameCommands, ASureReadingReplacesAPoorOneThatWasVouchedFor) {
    scan::Result poor = sighting(1, verdict::Status::uncertain);
    std::fill_n(poor.puzzles[0].cells.begin(), 11, verdict::CellReading());
    link->observe(poor, true);
    model->acceptClues();
    ASSERT_EQ(model->boardState().outcome, solve::Outcome::multiple);
    EXPECT_TRUE(link->edits().empty());
    link->observe(sighting(1), true);
    EXPECT_EQ(model->game().clues(), madePuzzle(1).clues);
}

TEST_F(GameCommands, TwoWindowsKeepEachOthersWork) {
    GameModel(file, puzzle::RulesChoice::automatic, Mode::solve).setClue(Cell(0, 0), Digit(1));
    model->setClue(Cell(0, 1), Digit(2));
    model->setClue(Cell(0, 2), Digit(3));
    reopen();
    EXPECT_EQ(puzzle::countDigits(model->game().clues()), 2);
    ASSERT_EQ(model->games().recent.size(), 1U);
    EXPECT_EQ(model->games().recent[0].clues()[Cell(0, 0)], Digit(1));
}

TEST_F(GameCommands, ASudokuXIsAskedAboutAndTheReplyHoldsHoweverItComesBack) {
    for (const bool isSudokuX : {true, false}) {
        const solve::GeneratedPuzzle made =
            solve::generatePuzzle(isSudokuX ? 1 : 2, puzzle::Layout::diagonal(), 22);
        model->open(made.clues);
        EXPECT_TRUE(model->boardState().asksAboutDiagonals);
        EXPECT_EQ(model->boardState().outcome, solve::Outcome::multiple);
        for (const Cell cell : made.solution.cells()) {
            const Digit answer = model->boardState().cells[cell].answer;
            EXPECT_TRUE(answer.isBlank() || answer == made.solution[cell]) << "only what all solutions share";
        }
        model->replyOnDiagonals(isSudokuX);
        model->clear();
        reopen();
        const auto expectReplyToHold = [&] {
            EXPECT_FALSE(model->boardState().asksAboutDiagonals);
            EXPECT_EQ(model->boardState().layout,
                      isSudokuX ? puzzle::Layout::diagonal() : puzzle::Layout::classic());
            model->clear();
        };
        model->open(made.clues);
        expectReplyToHold();
        scan::Result page = sightingOf(made, 1, verdict::Status::multiple);
        page.puzzles[0].suggestsDiagonals = true;
        link->observe(page, true);
        EXPECT_EQ(link->edits().size(), isSudokuX ? 1U : 0U);
        expectReplyToHold();
    }
}

TEST_F(GameCommands, TheCluesOfAnUncertainScanGiveNoAnswerWhenOpened) {
    model->openItem({.line = 1, .board = madePuzzle(1).clues, .isUncertain = true});
    EXPECT_EQ(answersShown(), 0);
    EXPECT_FALSE(model->boardState().position);
}

TEST_F(GameCommands, ATypedDigitStaysWhateverThePaperShowsAndThePaperIsCheckedAsItStands) {
    const Cell cell = openCells(1).front();
    const Digit right = madePuzzle(1).solution[cell];
    const Digit wrong(right.value() % 9 + 1);
    scan::Result page = sighting(1);
    link->observe(page, true);
    model->setEntry(cell, right);
    page.puzzles[0].cells[cell].attempt = {page::Kind::entry, {}, {}, verdict::Grade::unsure};
    link->observe(page, true);
    EXPECT_EQ(link->annotations(page).value().cells[cell].grade, verdict::Grade::unsure);
    page.puzzles[0].cells[cell].attempt = {page::Kind::entry, wrong, {}, verdict::Grade::wrong};
    link->observe(page, true);
    EXPECT_EQ(model->boardState().cells[cell].entry, right);
    EXPECT_EQ(model->boardState().cells[cell].onPaper, wrong);
    EXPECT_EQ(link->annotations(page).value().cells[cell].grade, verdict::Grade::wrong);
    model->setEntry(cell, {});
    EXPECT_EQ(model->boardState().cells[cell].entry, wrong);
}

TEST_F(GameCommands, ProgressFromHintsOrAScreenshotIsKeptUntilItIsRemoved) {
    model->open(madePuzzle(1).clues);
    takeStep();
    const GameId hinted = model->game().id;
    scan::Result screenshot = sighting(2);
    screenshot.puzzles[0].cells[openCells(2).front()].attempt = {page::Kind::entry, Digit(1)};
    link->observe(screenshot, true);
    const GameId shot = model->game().id;
    for (int seed = 3; seed < 30; ++seed) {
        model->open(madePuzzle(seed).clues);
    }
    reopen();
    ASSERT_NE(model->games().find(hinted), nullptr);
    ASSERT_NE(model->games().find(shot), nullptr);
    model->put(*model->games().find(hinted));
    model->remove();
    EXPECT_EQ(model->games().find(hinted), nullptr);
    model->undo();
    EXPECT_EQ(model->game().id, hinted);
    model->remove();
    reopen();
    EXPECT_EQ(model->games().find(hinted), nullptr);
}

TEST_F(GameCommands, AStaleWindowNeverBringsBackItsCopyOfAGame) {
    const std::vector<Cell> open = openCells(1);
    model->open(madePuzzle(1).clues);
    model->setEntry(open[0], Digit(1));
    ASSERT_TRUE(model->flushBeforeQuit());
    {
        GameModel newer(file, puzzle::RulesChoice::automatic, Mode::solve);
        newer.setEntry(open[0], Digit(2));
        newer.setEntry(open[1], Digit(3));
    }
    model->open(madePuzzle(2).clues);
    reopen();
    EXPECT_EQ(model->games().recent.size(), 1U);
    model->open(madePuzzle(1).clues);
    EXPECT_EQ(model->game().user.entries[open[0]], Digit(2));
    EXPECT_EQ(model->game().user.entries[open[1]], Digit(3));
}

TEST_F(GameCommands, TwoWindowsOnOneGameShareTheirDigitsAndUndoOnlyTheirOwn) {
    const std::vector<Cell> open = openCells(1);
    model->open(madePuzzle(1).clues);
    ASSERT_TRUE(model->flushBeforeQuit());
    GameModel other(file, puzzle::RulesChoice::automatic, Mode::solve);
    other.setEntry(open[0], Digit(1));
    ASSERT_TRUE(other.flushBeforeQuit());
    model->setEntry(open[1], Digit(2));
    ASSERT_TRUE(test::eventually([&] { return model->game().user.entries[open[0]] == Digit(1); }));
    other.catchUp();
    ASSERT_TRUE(test::eventually([&] { return other.game().user.entries[open[1]] == Digit(2); }));
    model->undo();
    EXPECT_EQ(model->game().user.entries[open[0]], Digit(1));
    EXPECT_TRUE(model->game().user.entries[open[1]].isBlank());
}

TEST_F(GameCommands, UndoInOneWindowKeepsWhatAnotherDidToAGameThatThisOneNeverStored) {
    const Cell cell = openCells(1).front();
    model->open(madePuzzle(1).clues);
    ASSERT_TRUE(model->flushBeforeQuit());
    GameModel other(file, puzzle::RulesChoice::automatic, Mode::solve);
    constexpr int kPushingItOut = 22;
    for (int seed = 2; seed < 2 + kPushingItOut; ++seed) {
        model->open(madePuzzle(seed).clues);
    }
    ASSERT_TRUE(model->flushBeforeQuit());
    other.setEntry(cell, Digit(1));
    ASSERT_TRUE(other.flushBeforeQuit());
    model->catchUp();
    ASSERT_TRUE(test::eventually([&] { return model->games().find(other.game().id) != nullptr; }));
    for (int step = 0; step < kPushingItOut; ++step) {
        model->undo();
    }
    EXPECT_EQ(model->game().clues(), madePuzzle(1).clues);
    EXPECT_EQ(model->game().user.entries[cell], Digit(1));
}

TEST_F(GameCommands, ACleanCopyOfAPageDoesNotCostTheEntriesThatWereReadFromAnother) {
    const std::vector<Cell> open = openCells(1);
    scan::Result filled = sighting(1);
    for (const Cell cell : std::span(open).first(5)) {
        filled.puzzles[0].cells[cell].attempt = {
            page::Kind::entry, madePuzzle(1).solution[cell], {}, verdict::Grade::right};
    }
    link->observe(filled, true);
    link->forgetIds();
    link->observe(sighting(1), true);
    EXPECT_TRUE(model->game().paper.entries.isBlank());
    ASSERT_EQ(model->games().recent.size(), 1U);
    EXPECT_EQ(puzzle::countDigits(model->games().recent.front().paper.entries), 5);
}

TEST_F(GameCommands, AFileOfALaterVersionThatAppearsIsKeptAside) {
    model->setClue(Cell(0, 0), Digit(1));
    ASSERT_TRUE(model->flushBeforeQuit());
    const QByteArray later = R"({"format": 2, "boards": []})";
    store::writeWholeFile(file, later);
    model->setClue(Cell(0, 1), Digit(2));
    ASSERT_TRUE(test::eventually([&] { return model->remark().kind == Remark::Kind::fileSetAside; }));
    QFile aside(model->remark().path);
    ASSERT_TRUE(aside.open(QIODevice::ReadOnly));
    EXPECT_EQ(aside.readAll(), later);
    reopen();
    EXPECT_EQ(puzzle::countDigits(model->game().clues()), 2);
}

TEST_F(GameCommands, WorkThatCouldNotBeWrittenIsWrittenOnceAtTheEnd) {
    file = folder.filePath("data/board.json");
    reopen();
    model->setClue(Cell(0, 0), Digit(1));
    ASSERT_TRUE(model->flushBeforeQuit());
    // A file in its folder's place stops even the superuser.
    QDir home(folder.path());
    ASSERT_TRUE(home.rename("data", "away"));
    store::writeWholeFile(home.filePath("data"), "");
    model->setClue(Cell(0, 1), Digit(2));
    model->setClue(Cell(0, 2), Digit(3));
    EXPECT_FALSE(model->flushBeforeQuit());
    ASSERT_TRUE(home.remove("data") && home.rename("away", "data"));
    reopen();
    EXPECT_EQ(puzzle::countDigits(model->game().clues()), 3);
    EXPECT_TRUE(model->games().recent.empty());
}

} // namespace
} // namespace sudokucam::game
