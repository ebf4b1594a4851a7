#include "puzzle/board.h"

#include <gtest/gtest.h>

namespace sudokucam::puzzle {
namespace {

TEST(Board, TextRunsRowByRow) {
    Board board;
    board[Cell(1, 2)] = Digit(7);
    const std::string text = std::string(11, '.') + '7' + std::string(69, '.');
    EXPECT_EQ(toString(board), text);
    EXPECT_EQ(boardFromString(text), board);
    EXPECT_EQ(countDigits(board), 1);
}

TEST(Board, TextMustBeExactlyABoard) {
    EXPECT_EQ(boardFromString(std::string(81, '0')), Board());
    EXPECT_FALSE(boardFromString(std::string(80, '.')));
    EXPECT_FALSE(boardFromString(std::string(82, '.')));
    EXPECT_FALSE(boardFromString(std::string(80, '.') + '?'));
}

} // namespace
} // namespace sudokucam::puzzle
