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

class Bench : public testing::Test {
protected:
    void SetUp() override { reopen(); }

    void reopen() {
        link.reset();
        bench.emplace(file, puzzle::RulesChoice::automatic, Mode::solve);
        link.emplace(*bench);
    }

    /// Shows the whole of the next step, or the mistake that comes first.
    void showStep() {
        for (int press = 0; press < 3 && !bench->face().mistake; ++press) {
            bench->nextStep();
        }
        ASSERT_TRUE(test::eventually([&] { return !bench->face().isSeekingStep; }));
    }

    void takeStep() {
        showStep();
        bench->nextStep();
    }

    void doSomething(puzzle::Random& random) {
        const Cell cell = Cell::numbered(random.below(puzzle::kClassicCellCount), puzzle::kClassicSide);
        const Digit digit(random.below(10));
        const std::array<std::function<void()>, 13> commands{
            [&] { bench->toggleNote(cell, digit); },
            [&] { bench->setEntry(cell, digit); },
            [&] { bench->setEntry(cell, digit); },
            [&] { bench->toggleRevealed(cell); },
            [&] { takeStep(); },
            [&] { bench->fillInNotes(); },
            [&] { bench->setNotesAreComplete(digit.value() > 4); },
            [&] { bench->chooseMode(static_cast<Mode>(digit.value() % 3)); },
            [&] { bench->acceptClues(); },
            [&] { bench->setClue(cell, digit); },
            [&] { bench->clear(); },
            [&] { bench->open(madePuzzle(random.below(99)).clues); },
            [&] { link->observe(sighting(100 + random.below(9999)), true); }};
        commands[random.below(commands.size())]();
    }

    [[nodiscard]] int answersShown() const {
        return static_cast<int>(std::ranges::count_if(
            bench->face().cells, [](const CellFace& cell) { return !cell.answer.isBlank(); }));
    }

    QTemporaryDir folder;
    QString file = folder.filePath("board.json");
    std::optional<Workbench> bench;
    std::optional<session::PaperLink> link;
};

TEST_F(Bench, AnyWorkReadsBackTheSameAndCanBeUndoneToTheStart) {
    puzzle::Random random(3);
    for (int step = 0; step < 120; ++step) {
        doSomething(random);
        ASSERT_TRUE(savedGamesFromJson(toJson(bench->games())) == bench->games()) << step;
    }
    const Game last = bench->game();
    while (bench->canUndo()) {
        bench->undo();
    }
    EXPECT_TRUE(bench->game().isBlank());
    while (bench->canRedo()) {
        bench->redo();
    }
    EXPECT_TRUE(bench->game() == last);
    bench->open(madePuzzle(1).clues);
    const QByteArray saved = toJson(bench->games());
    reopen();
    EXPECT_EQ(toJson(bench->games()), saved);
}

TEST_F(Bench, NoHintContradictsTheSolutionWhateverIsEntered) {
    bench->chooseMode(Mode::hint);
    puzzle::Random random(4);
    for (int seed = 0; seed < 2; ++seed) {
        const solve::GeneratedPuzzle made = solve::generatePuzzle(seed, puzzle::Layout::classic(), 0);
        bench->open(made.clues);
        for (showStep(); bench->face().step || bench->face().mistake; showStep()) {
            const std::optional<hints::Step> step = bench->face().step;
            for (const Cell cell : made.solution.cells()) {
                const Digit answer = bench->face().cells[cell].answer;
                ASSERT_TRUE(answer.isBlank() || answer == made.solution[cell]);
                ASSERT_FALSE(step && step->struck[cell].has(made.solution[cell]));
            }
            bench->nextStep();
            if (step) {
                const Cell cell =
                    Cell::numbered(random.below(puzzle::kClassicCellCount), puzzle::kClassicSide);
                bench->setEntry(cell, Digit(random.below(10)));
            }
        }
        EXPECT_EQ(bench->face().position.value().filled, made.solution);
    }
}

TEST_F(Bench, CorrectionsOfThePapersEntriesAndNotesLastUntilThePaperIsMended) {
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
    EXPECT_EQ(bench->face().cells[open[0]].entry, wrong);
    EXPECT_TRUE(bench->face().cells[open[1]].isUnread);

    bench->setEntry(open[0], {});
    bench->setEntry(open[1], made.solution[open[1]]);
    bench->toggleNote(open[2], Digit(2));
    reopen();
    link->observe(page, true);
    EXPECT_TRUE(bench->face().cells[open[0]].entry.isBlank());
    EXPECT_EQ(bench->face().cells[open[2]].notes, puzzle::DigitSet(Digit(1)));
    EXPECT_EQ(link->guidance(page).value().cells[open[0]].grade, puzzle::Grade::wrong)
        << "it is still on the paper";
    EXPECT_EQ(link->guidance(page).value().cells[open[1]].grade, verdict::Grade::right);

    cells[open[0]].attempt = {page::Kind::entry, right, {}, verdict::Grade::right};
    link->observe(page, true);
    EXPECT_EQ(bench->face().cells[open[0]].entry, right);
}

TEST_F(Bench, SeeingChangesOnlyThePaperAndTypingOrUndoingOnlyTheWork) {
    const std::vector<Cell> open = openCells(1);
    scan::Result page = sighting(1);
    link->observe(page, true);
    puzzle::Random random(5);
    for (int step = 0; step < 200; ++step) {
        const Game before = bench->game();
        const Cell cell = open[random.below(4)];
        const Digit digit(random.below(3));
        const int lot = random.below(5);
        if (lot < 2) {
            page.puzzles[0].cells[cell].attempt =
                lot == 0 ? verdict::Attempt() : verdict::Attempt{page::Kind::entry, digit};
            link->observe(page, true);
            ASSERT_TRUE(bench->game().user == before.user) << step;
            continue;
        }
        if (lot == 4 && before.holdsOwnWork()) {
            bench->undo();
        } else if (lot == 3) {
            bench->toggleNote(cell, digit);
        } else {
            bench->setEntry(cell, digit);
        }
        ASSERT_TRUE(bench->game().paper == before.paper) << step;
    }
}

TEST_F(Bench, SolveHoldsOnlyForThePuzzleThatItWasPressedFor) {
    for (const int seed : {1, 2}) {
        scan::Result page = sighting(seed);
        page.puzzles[0].cells[openCells(seed).front()].attempt = {
            page::Kind::entry, {}, {}, verdict::Grade::unsure};
        link->observe(page, true);
        EXPECT_EQ(bench->face().mode, Mode::check);
        EXPECT_EQ(answersShown(), 0);
        bench->chooseMode(Mode::solve);
        EXPECT_EQ(answersShown(), std::ssize(openCells(seed)));
    }
    link->observe(sighting(3), true);
    EXPECT_EQ(answersShown(), std::ssize(openCells(3)));
}

TEST_F(Bench, AFileThatCannotBeReadIsKeptAside) {
    bench->open(madePuzzle(1).clues);
    const QByteArray good = toJson(bench->games());
    int count = 0;
    for (const QByteArray& bad : {good.left(200), QByteArray(good).replace("\"format\": 1", "\"format\": 2"),
                                  QByteArray(good).replace(". .", ". ?")}) {
        bench.reset();
        QFile damaged(file);
        ASSERT_TRUE(damaged.open(QIODevice::WriteOnly));
        damaged.write(bad);
        damaged.close();
        reopen();
        EXPECT_TRUE(bench->game().isBlank());
        EXPECT_EQ(wording::describeBoard(*bench).headline, "The saved board could not be read");
        EXPECT_EQ(QDir(folder.path()).entryList({"board.json.unread*"}).size(), ++count);
    }
}

TEST_F(Bench, TypedWorkOutlastsAnyNumberOfScans) {
    bench->setClue(Cell(4, 4), Digit(7));
    const GameId typed = bench->game().id;
    int frames = 0;
    while (!link->observe(sighting(1), false) && frames < 1000) {
        ++frames;
    }
    EXPECT_EQ(frames, 120); // time to go on typing
    for (int seed = 2; seed < 40; ++seed) {
        EXPECT_FALSE(link->observe(sighting(seed), false));
    }
    EXPECT_EQ(bench->games().recent.size(), SavedGames::kMostWithoutProgress + 1U);
    EXPECT_NE(bench->games().find(typed), nullptr);
}

TEST_F(Bench, APuzzleInViewDoesNotTakeTheBoardBackUntilItIsHeldUpAgain) {
    link->observe(sighting(1), false);
    bench->setEntry(Cell(0, 0), Digit(1));
    bench->setEntry(Cell(0, 1), Digit(1));
    const Game begun = bench->game();
    bench->clear();
    link->observe(sighting(1), false);
    EXPECT_TRUE(bench->game().isBlank());
    for (int frame = 0; frame < 60; ++frame) {
        link->observe({}, false);
    }
    link->observe(sighting(1), false);
    EXPECT_TRUE(bench->game() == begun);
}

TEST_F(Bench, AnUnsureReadingGivesNoAnswerAndNoHintUntilTheUserVouchesForIt) {
    link->observe(sighting(1, verdict::Status::uncertain), true);
    bench->nextStep();
    EXPECT_FALSE(bench->face().showsHint());
    bench->chooseMode(Mode::solve);
    EXPECT_EQ(bench->game().clues(), madePuzzle(1).clues);
    EXPECT_EQ(answersShown(), 0);
    EXPECT_TRUE(link->edits().empty());
    bench->acceptClues();
    EXPECT_EQ(answersShown(), 81 - puzzle::countDigits(madePuzzle(1).clues));
    const scan::Edits edits = link->edits().at(scan::PuzzleId{1});
    EXPECT_EQ(edits.vouched, madePuzzle(1).clues);
    EXPECT_TRUE(edits.clues.isBlank());
}

TEST_F(Bench, AGlimpseOfAnotherGridOrAPoorLookAtTheSameLeavesTheBoardAlone) {
    link->observe(sighting(1), false);
    const Game solved = bench->game();
    scan::Result poor = sighting(1, verdict::Status::uncertain);
    poor.puzzles[0].id = scan::PuzzleId{7};
    for (const Cell cell : {Cell(0, 0), Cell(0, 1)}) {
        poor.puzzles[0].cells[cell].content = verdict::Content::clue;
        poor.puzzles[0].cells[cell].digit = Digit(5);
    }

    for (int frame = 0; frame < 50; ++frame) {
        link->observe(frame < 5 ? sighting(2, verdict::Status::uncertain) : poor, false);
    }
    EXPECT_TRUE(bench->game() == solved);
}

TEST_F(Bench, ASureReadingReplacesAPoorOneThatWasVouchedFor) {
    scan::Result poor = sighting(1, verdict::Status::uncertain);
    std::fill_n(poor.puzzles[0].cells.begin(), 11, verdict::CellReading());
    link->observe(poor, true);
    bench->acceptClues();
    ASSERT_EQ(bench->face().outcome, solve::Outcome::multiple);
    EXPECT_TRUE(link->edits().empty());
    link->observe(sighting(1), true);
    EXPECT_EQ(bench->game().clues(), madePuzzle(1).clues);
}

TEST_F(Bench, TwoWindowsKeepEachOthersWork) {
    Workbench(file, puzzle::RulesChoice::automatic, Mode::solve).setClue(Cell(0, 0), Digit(1));
    bench->setClue(Cell(0, 1), Digit(2));
    bench->setClue(Cell(0, 2), Digit(3));
    reopen();
    EXPECT_EQ(puzzle::countDigits(bench->game().clues()), 2);
    ASSERT_EQ(bench->games().recent.size(), 1U);
    EXPECT_EQ(bench->games().recent[0].clues()[Cell(0, 0)], Digit(1));
}

TEST_F(Bench, ASudokuXIsAskedAboutAndTheReplyHoldsHoweverItComesBack) {
    for (const bool isSudokuX : {true, false}) {
        const solve::GeneratedPuzzle made =
            solve::generatePuzzle(isSudokuX ? 1 : 2, puzzle::Layout::diagonal(), 22);
        bench->open(made.clues);
        EXPECT_TRUE(bench->face().asksAboutDiagonals);
        EXPECT_EQ(bench->face().outcome, solve::Outcome::multiple);
        for (const Cell cell : made.solution.cells()) {
            const Digit answer = bench->face().cells[cell].answer;
            EXPECT_TRUE(answer.isBlank() || answer == made.solution[cell]) << "only what all solutions share";
        }
        bench->replyOnDiagonals(isSudokuX);
        bench->clear();
        reopen();
        const auto expectReplyToHold = [&] {
            EXPECT_FALSE(bench->face().asksAboutDiagonals);
            EXPECT_EQ(bench->face().layout,
                      isSudokuX ? puzzle::Layout::diagonal() : puzzle::Layout::classic());
            bench->clear();
        };
        bench->open(made.clues);
        expectReplyToHold();
        scan::Result page = sightingOf(made, 1, verdict::Status::multiple);
        page.puzzles[0].suggestsDiagonals = true;
        link->observe(page, true);
        EXPECT_EQ(link->edits().size(), isSudokuX ? 1U : 0U);
        expectReplyToHold();
    }
}

TEST_F(Bench, TheCluesOfAnUncertainScanGiveNoAnswerWhenOpened) {
    bench->openItem({.line = 1, .board = madePuzzle(1).clues, .isUncertain = true});
    EXPECT_EQ(answersShown(), 0);
    EXPECT_FALSE(bench->face().position);
}

TEST_F(Bench, ATypedDigitStaysWhateverThePaperShowsAndThePaperIsCheckedAsItStands) {
    const Cell cell = openCells(1).front();
    const Digit right = madePuzzle(1).solution[cell];
    const Digit wrong(right.value() % 9 + 1);
    scan::Result page = sighting(1);
    link->observe(page, true);
    bench->setEntry(cell, right);
    page.puzzles[0].cells[cell].attempt = {page::Kind::entry, {}, {}, verdict::Grade::unsure};
    link->observe(page, true);
    EXPECT_EQ(link->guidance(page).value().cells[cell].grade, verdict::Grade::unsure);
    page.puzzles[0].cells[cell].attempt = {page::Kind::entry, wrong, {}, verdict::Grade::wrong};
    link->observe(page, true);
    EXPECT_EQ(bench->face().cells[cell].entry, right);
    EXPECT_EQ(bench->face().cells[cell].onPaper, wrong);
    EXPECT_EQ(link->guidance(page).value().cells[cell].grade, verdict::Grade::wrong);
    bench->setEntry(cell, {});
    EXPECT_EQ(bench->face().cells[cell].entry, wrong);
}

TEST_F(Bench, ProgressFromHintsOrAScreenshotIsKeptUntilItIsRemoved) {
    bench->open(madePuzzle(1).clues);
    takeStep();
    const GameId hinted = bench->game().id;
    scan::Result screenshot = sighting(2);
    screenshot.puzzles[0].cells[openCells(2).front()].attempt = {page::Kind::entry, Digit(1)};
    link->observe(screenshot, true);
    const GameId shot = bench->game().id;
    for (int seed = 3; seed < 30; ++seed) {
        bench->open(madePuzzle(seed).clues);
    }
    reopen();
    ASSERT_NE(bench->games().find(hinted), nullptr);
    ASSERT_NE(bench->games().find(shot), nullptr);
    bench->put(*bench->games().find(hinted));
    bench->remove();
    EXPECT_EQ(bench->games().find(hinted), nullptr);
    bench->undo();
    EXPECT_EQ(bench->game().id, hinted);
    bench->remove();
    reopen();
    EXPECT_EQ(bench->games().find(hinted), nullptr);
}

TEST_F(Bench, AStaleWindowNeverBringsBackItsCopyOfAGame) {
    const std::vector<Cell> open = openCells(1);
    bench->open(madePuzzle(1).clues);
    bench->setEntry(open[0], Digit(1));
    ASSERT_TRUE(bench->secureWork());
    {
        Workbench newer(file, puzzle::RulesChoice::automatic, Mode::solve);
        newer.setEntry(open[0], Digit(2));
        newer.setEntry(open[1], Digit(3));
    }
    bench->open(madePuzzle(2).clues);
    reopen();
    EXPECT_EQ(bench->games().recent.size(), 1U);
    bench->open(madePuzzle(1).clues);
    EXPECT_EQ(bench->game().user.entries[open[0]], Digit(2));
    EXPECT_EQ(bench->game().user.entries[open[1]], Digit(3));
}

TEST_F(Bench, TwoWindowsOnOneGameShareTheirDigitsAndUndoOnlyTheirOwn) {
    const std::vector<Cell> open = openCells(1);
    bench->open(madePuzzle(1).clues);
    ASSERT_TRUE(bench->secureWork());
    Workbench other(file, puzzle::RulesChoice::automatic, Mode::solve);
    other.setEntry(open[0], Digit(1));
    ASSERT_TRUE(other.secureWork());
    bench->setEntry(open[1], Digit(2));
    ASSERT_TRUE(test::eventually([&] { return bench->game().user.entries[open[0]] == Digit(1); }));
    other.catchUp();
    ASSERT_TRUE(test::eventually([&] { return other.game().user.entries[open[1]] == Digit(2); }));
    bench->undo();
    EXPECT_EQ(bench->game().user.entries[open[0]], Digit(1));
    EXPECT_TRUE(bench->game().user.entries[open[1]].isBlank());
}

TEST_F(Bench, UndoInOneWindowKeepsWhatAnotherDidToAGameThatThisOneNeverStored) {
    const Cell cell = openCells(1).front();
    bench->open(madePuzzle(1).clues);
    ASSERT_TRUE(bench->secureWork());
    Workbench other(file, puzzle::RulesChoice::automatic, Mode::solve);
    constexpr int kPushingItOut = 22;
    for (int seed = 2; seed < 2 + kPushingItOut; ++seed) {
        bench->open(madePuzzle(seed).clues);
    }
    ASSERT_TRUE(bench->secureWork());
    other.setEntry(cell, Digit(1));
    ASSERT_TRUE(other.secureWork());
    bench->catchUp();
    ASSERT_TRUE(test::eventually([&] { return bench->games().find(other.game().id) != nullptr; }));
    for (int step = 0; step < kPushingItOut; ++step) {
        bench->undo();
    }
    EXPECT_EQ(bench->game().clues(), madePuzzle(1).clues);
    EXPECT_EQ(bench->game().user.entries[cell], Digit(1));
}

TEST_F(Bench, ACleanCopyOfAPageDoesNotCostTheEntriesThatWereReadFromAnother) {
    const std::vector<Cell> open = openCells(1);
    scan::Result filled = sighting(1);
    for (const Cell cell : std::span(open).first(5)) {
        filled.puzzles[0].cells[cell].attempt = {
            page::Kind::entry, madePuzzle(1).solution[cell], {}, verdict::Grade::right};
    }
    link->observe(filled, true);
    link->forgetIds();
    link->observe(sighting(1), true);
    EXPECT_TRUE(bench->game().paper.entries.isBlank());
    ASSERT_EQ(bench->games().recent.size(), 1U);
    EXPECT_EQ(puzzle::countDigits(bench->games().recent.front().paper.entries), 5);
}

TEST_F(Bench, AFileOfALaterVersionThatAppearsIsKeptAside) {
    bench->setClue(Cell(0, 0), Digit(1));
    ASSERT_TRUE(bench->secureWork());
    const QByteArray later = R"({"format": 2, "boards": []})";
    store::writeWholeFile(file, later);
    bench->setClue(Cell(0, 1), Digit(2));
    ASSERT_TRUE(test::eventually([&] { return bench->remark().kind == Remark::Kind::fileSetAside; }));
    QFile aside(bench->remark().path);
    ASSERT_TRUE(aside.open(QIODevice::ReadOnly));
    EXPECT_EQ(aside.readAll(), later);
    reopen();
    EXPECT_EQ(puzzle::countDigits(bench->game().clues()), 2);
}

TEST_F(Bench, WorkThatCouldNotBeWrittenIsWrittenOnceAtTheEnd) {
    file = folder.filePath("data/board.json");
    reopen();
    bench->setClue(Cell(0, 0), Digit(1));
    ASSERT_TRUE(bench->secureWork());
    // A file in its folder's place stops even the superuser.
    QDir home(folder.path());
    ASSERT_TRUE(home.rename("data", "away"));
    store::writeWholeFile(home.filePath("data"), "");
    bench->setClue(Cell(0, 1), Digit(2));
    bench->setClue(Cell(0, 2), Digit(3));
    EXPECT_FALSE(bench->secureWork());
    ASSERT_TRUE(home.remove("data") && home.rename("away", "data"));
    reopen();
    EXPECT_EQ(puzzle::countDigits(bench->game().clues()), 3);
    EXPECT_TRUE(bench->games().recent.empty());
}

} // namespace
} // namespace sudokucam::game
