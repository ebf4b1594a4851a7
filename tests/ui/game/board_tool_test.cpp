#include "game/board_tool.h"
#include "solve/generator.h"

#include <gtest/gtest.h>

namespace sudokucam::game {
namespace {

using puzzle::Cell;
using puzzle::Digit;

class BoardTool : public testing::Test {
protected:
    BoardTool() {
        game.origin = Origin::opened;
        game.trust = Trust::settled;
        game.paper.clues = solve::generatePuzzle(1, puzzle::Layout::classic(), 30).clues;
    }

    Tool toolUnder(Mode mode) {
        choice.follow(game, boardStateOf(game, {.mode = mode}));
        return choice.tool();
    }

    Game game;
    ToolChoice choice;
};

TEST_F(BoardTool, CorrectsCluesUntilThePuzzleIsPlayed) {
    EXPECT_EQ(toolUnder(Mode::solve), Tool::clues);
    EXPECT_EQ(toolUnder(Mode::hint), Tool::entries);
    game.trust = Trust::unchecked;
    EXPECT_EQ(toolUnder(Mode::hint), Tool::clues);
}

TEST_F(BoardTool, StaysAsChosenUntilThereIsAnotherPuzzle) {
    toolUnder(Mode::check);
    choice.choose(Tool::clues);
    EXPECT_EQ(toolUnder(Mode::hint), Tool::clues);
    game.id = GameId{1};
    EXPECT_EQ(toolUnder(Mode::hint), Tool::entries);
}

TEST_F(BoardTool, ErasingTheLastEntryDoesNotTurnTheNextDigitIntoAClue) {
    game.user.entries[Cell(0, 0)] = Digit(1);
    EXPECT_EQ(toolUnder(Mode::solve), Tool::entries);
    game.user.entries = {};
    EXPECT_EQ(toolUnder(Mode::solve), Tool::entries);
}

TEST_F(BoardTool, TypingGoesOnWithAGameInPlayAndANoteDoesNotEndNoting) {
    toolUnder(Mode::solve);
    choice.choose(Tool::notes);
    game.user.notes[Cell(0, 0)] = puzzle::DigitSet(Digit(1));
    EXPECT_EQ(toolUnder(Mode::solve), Tool::notes);
    game.id = GameId{1};
    EXPECT_EQ(toolUnder(Mode::solve), Tool::entries);
}

TEST_F(BoardTool, TheCursorGoesToOneEditedCellOrToTheStartOfAnotherBoard) {
    Game after = game;
    after.user.entries[Cell(0, 7)] = Digit(1);
    EXPECT_EQ(cursorAfter(game, after), Cell(0, 7));
    after.user.clues[Cell(1, 0)] = Digit();
    EXPECT_EQ(cursorAfter(game, after), std::nullopt);
    after.id = GameId{1};
    EXPECT_EQ(cursorAfter(game, after), Cell(0, 0));
}

} // namespace
} // namespace sudokucam::game
