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
        game.given = solve::generatePuzzle(1, puzzle::Layout::classic(), 30).clues;
    }

    Tool toolUnder(Reveal reveal) {
        Viewing viewing;
        viewing.reveal = reveal;
        choice.follow(game, faceOf(game, viewing), reveal);
        return choice.tool();
    }

    Game game;
    ToolChoice choice;
};

TEST_F(BoardTool, SuitsHowMuchIsRevealed) {
    EXPECT_EQ(toolUnder(Reveal::clickedCells), Tool::entries) << "That is only a setting from an earlier run";
    EXPECT_EQ(toolUnder(Reveal::everything), Tool::clues);
    EXPECT_EQ(toolUnder(Reveal::clickedCells), Tool::reveal);
    EXPECT_EQ(toolUnder(Reveal::nextStep), Tool::entries);
    EXPECT_EQ(toolUnder(Reveal::everything), Tool::clues);
}

TEST_F(BoardTool, StaysAsChosenUntilThereIsAnotherPuzzle) {
    toolUnder(Reveal::everything);
    toolUnder(Reveal::clickedCells);
    choice.choose(Tool::clues);
    EXPECT_EQ(toolUnder(Reveal::clickedCells), Tool::clues);
    game.id = GameId{1};
    EXPECT_EQ(toolUnder(Reveal::clickedCells), Tool::reveal);
}

TEST_F(BoardTool, ErasingTheLastEntryDoesNotMakeAClickGiveTheAnswerAway) {
    toolUnder(Reveal::everything);
    game.entries[Cell(0, 0)] = Digit(1);
    EXPECT_EQ(toolUnder(Reveal::clickedCells), Tool::entries);
    game.entries = {};
    EXPECT_EQ(toolUnder(Reveal::clickedCells), Tool::entries);
}

TEST_F(BoardTool, TypingGoesOnWithAGameInPlayAndANoteDoesNotEndNoting) {
    toolUnder(Reveal::everything);
    choice.choose(Tool::notes);
    game.notes[Cell(0, 0)] = puzzle::DigitSet(Digit(1));
    EXPECT_EQ(toolUnder(Reveal::everything), Tool::notes);
    game.id = GameId{1};
    EXPECT_EQ(toolUnder(Reveal::everything), Tool::entries);
}

TEST_F(BoardTool, TheCursorGoesToOneEditedCellOrToTheStartOfAnotherBoard) {
    Game after = game;
    after.entries[Cell(0, 7)] = Digit(1);
    EXPECT_EQ(cursorAfter(game, after), Cell(0, 7));
    after.corrections[Cell(1, 0)] = Digit();
    EXPECT_EQ(cursorAfter(game, after), std::nullopt);
    after.id = GameId{1};
    EXPECT_EQ(cursorAfter(game, after), Cell(0, 0));
}

} // namespace
} // namespace sudokucam::game
