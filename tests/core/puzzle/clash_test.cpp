#include "puzzle/clash.h"

#include <gtest/gtest.h>

namespace sudokucam::puzzle {
namespace {

TEST(Clash, TwoEqualDigitsClashExactlyWhenTheyArePeers) {
    for (const Layout& layout : {Layout::classic(), Layout::diagonal()}) {
        for (const Cell second : layout.cells()) {
            for (const Cell first : std::span(layout.cells()).first(second.number(layout.side()))) {
                Board board;
                board[first] = board[second] = Digit(5);
                const std::optional<Clash> clash = Clash{first, second};
                EXPECT_EQ(findClash(board, layout), layout.arePeers(first, second) ? clash : std::nullopt);
            }
        }
    }
}

TEST(Clash, ABoardFullOfOneDigitClashesAtOnce) {
    Board board;
    std::fill(board.begin(), board.end(), Digit(9));
    EXPECT_EQ(findClash(board, Layout::classic()), (Clash{Cell(0, 0), Cell(0, 1)}));
}

} // namespace

} // namespace sudokucam::puzzle
