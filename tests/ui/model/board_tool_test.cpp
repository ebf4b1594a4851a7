#include "model/board_tool.h"
#include "puzzle/generator.h"

#include <gtest/gtest.h>

namespace sudokucam::model {
namespace {

using puzzle::Cell;
using puzzle::Digit;

class BoardTool : public testing::Test {
protected:
    BoardTool() {
        sheet.origin = Origin::opened;
        sheet.standing = Standing::settled;
        sheet.given = puzzle::generatePuzzle(1, puzzle::Rules::classic, 30).clues;
    }

    Tool toolUnder(Reveal reveal) {
        Viewing viewing;
        viewing.reveal = reveal;
        choice.follow(sheet, faceOf(sheet, viewing), reveal);
        return choice.tool();
    }

    Worksheet sheet;
    ToolChoice choice;
};

TEST_F(BoardTool, SuitsHowMuchIsRevealed) {
    EXPECT_EQ(toolUnder(Reveal::clickedCells), Tool::reveal);
    EXPECT_EQ(toolUnder(Reveal::nextStep), Tool::entries);
    EXPECT_EQ(toolUnder(Reveal::everything), Tool::clues);
}

TEST_F(BoardTool, StaysAsChosenUntilThereIsAnotherPuzzle) {
    toolUnder(Reveal::clickedCells);
    choice.choose(Tool::clues);
    EXPECT_EQ(toolUnder(Reveal::clickedCells), Tool::clues);
    sheet.serial = Serial{1};
    EXPECT_EQ(toolUnder(Reveal::clickedCells), Tool::reveal);
}

TEST_F(BoardTool, ErasingTheLastEntryDoesNotMakeAClickGiveTheAnswerAway) {
    sheet.entries[Cell(0)] = Digit(1);
    EXPECT_EQ(toolUnder(Reveal::clickedCells), Tool::entries);
    sheet.entries = {};
    EXPECT_EQ(toolUnder(Reveal::clickedCells), Tool::entries);
}

TEST_F(BoardTool, TheCursorGoesToOneEditedCellOrToTheStartOfAnotherBoard) {
    Worksheet after = sheet;
    after.entries[Cell(7)] = Digit(1);
    EXPECT_EQ(cursorAfter(sheet, after), Cell(7));
    after.corrections[Cell(9)] = Digit();
    EXPECT_EQ(cursorAfter(sheet, after), std::nullopt);
    after.serial = Serial{1};
    EXPECT_EQ(cursorAfter(sheet, after), Cell(0));
}

} // namespace
} // namespace sudokucam::model
