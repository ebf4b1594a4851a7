#include "puzzle/layout.h"

#include "notation/text_line.h"

#include <gtest/gtest.h>

namespace sudokucam::puzzle {
namespace {

TEST(Board, TextRunsRowByRow) {
    Board board;
    board[Cell(1, 2)] = Digit(7);
    const std::string text = std::string(11, '.') + '7' + std::string(69, '.');
    EXPECT_EQ(toString(board), text);
    EXPECT_EQ(notation::boardFromCells(text), board);
    EXPECT_EQ(countDigits(board), 1);
}

} // namespace
} // namespace sudokucam::puzzle
