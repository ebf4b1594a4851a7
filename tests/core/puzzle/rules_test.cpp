#include "puzzle/rules.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace sudokucam::puzzle {
namespace {

auto peerCount(Cell cell, Rules rules) {
    return std::count_if(kAllCells.begin(), kAllCells.end(),
                         [&](Cell other) { return arePeers(cell, other, rules); });
}

TEST(Rules, DiagonalsAddPeersOnlyToTheirOwnCells) {
    for (const Cell cell : kAllCells) {
        EXPECT_EQ(peerCount(cell, Rules::classic), 20);
        const int expected = cell == Cell(4, 4) ? 32 : cell.isOnDiagonal() ? 26 : 20;
        EXPECT_EQ(peerCount(cell, Rules::diagonal), expected);
    }
}

TEST(Rules, TwoEqualDigitsClashExactlyWhenTheyArePeers) {
    for (const Rules rules : {Rules::classic, Rules::diagonal}) {
        for (const Cell second : kAllCells) {
            for (int first = 0; first < second.index(); ++first) {
                Board board;
                board[Cell(first)] = board[second] = Digit(5);
                const std::optional<Clash> clash = Clash{Cell(first), second};
                EXPECT_EQ(findClash(board, rules),
                          arePeers(Cell(first), second, rules) ? clash : std::nullopt);
            }
        }
    }
}

TEST(Rules, ABoardFullOfOneDigitClashesAtOnce) {
    Board board;
    std::fill(board.begin(), board.end(), Digit(9));
    EXPECT_EQ(findClash(board, Rules::classic), (Clash{Cell(0), Cell(1)}));
}

} // namespace
} // namespace sudokucam::puzzle
