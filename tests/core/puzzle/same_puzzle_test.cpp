#include "puzzle/same_puzzle.h"

#include <gtest/gtest.h>

namespace sudokucam::puzzle {
namespace {

SeenClues twelveClues() {
    SeenClues seen;
    std::fill_n(seen.begin(), 12, SeenClue{Digit(5)});
    return seen;
}

TEST(SamePuzzle, OnlySureCellsDiffer) {
    SeenClues other = twelveClues();
    other[Cell(8, 8)] = {Digit(1), false};
    EXPECT_TRUE(isSamePuzzle(matchClues(twelveClues(), other), Misreadings::none));
    other[Cell(8, 8)].isSure = true;
    EXPECT_FALSE(isSamePuzzle(matchClues(twelveClues(), other), Misreadings::none));
    EXPECT_TRUE(isSamePuzzle(matchClues(twelveClues(), other), Misreadings::few));
}

TEST(SamePuzzle, BlanksAndOtherSizesProveNothing) {
    EXPECT_FALSE(isSamePuzzle(matchClues({}, {}), Misreadings::many));
    EXPECT_FALSE(isSamePuzzle(matchClues(twelveClues(), SeenClues(4)), Misreadings::many));
}

} // namespace
} // namespace sudokucam::puzzle
