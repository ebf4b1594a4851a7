#include "puzzle/layout_edits.h"
#include "puzzle/layout_plan.h"
#include "puzzle/random.h"

#include <gtest/gtest.h>

namespace sudokucam::puzzle {
namespace {

using enum LayoutFault::Kind;

auto peerCount(Cell cell, const Layout& layout) {
    return std::ranges::count_if(layout.cells(), [&](Cell other) { return layout.arePeers(cell, other); });
}

TEST(Layout, DiagonalsAddPeersOnlyToTheirOwnCells) {
    for (const Cell cell : Layout::classic().cells()) {
        EXPECT_EQ(peerCount(cell, Layout::classic()), 20);
        const int expected = cell == Cell(4, 4) ? 32 : cell.isOnDiagonal(kClassicSide) ? 26 : 20;
        EXPECT_EQ(peerCount(cell, Layout::diagonal()), expected);
    }
}

TEST(Layout, ACageMakesPeers) {
    const Layout layout = makeLayout({.cages = {{3, {20, 30}}}});
    EXPECT_EQ(layout.rules(), Rules::killer);
    EXPECT_TRUE(layout.arePeers({2, 2}, {3, 3}));
    EXPECT_EQ(peerCount({2, 2}, layout), 21);
}

TEST(Layout, ASamuraiSharesFourBoxesAndHasGaps) {
    const Layout layout = makeLayout({kLargestSide, Rules::samurai});
    EXPECT_EQ(layout.cells().size(), 5 * 81 - 4 * 9);
    EXPECT_EQ(layout.houses().size(), 5 * 27 - 4);
    EXPECT_EQ(peerCount({7, 7}, layout), 32);
    EXPECT_FALSE(layout.arePeers({7, 0}, {7, 9}));
    EXPECT_EQ(toString(Board(kLargestSide), layout).substr(0, 21), ".........###.........");
    EXPECT_EQ(regionLetters(layout), std::nullopt);
}

TEST(Layout, RegionsAreLetteredAsTheyAppear) {
    EXPECT_EQ(regionLetters(makeLayout({6})), "aaabbbaaabbbcccdddcccdddeeefffeeefff");
    const Layout jigsaw = makeLayout({.side = 4, .regions = "3331311122002200"});
    EXPECT_EQ(regionLetters(jigsaw), "aaababbbccddccdd");
    EXPECT_EQ(jigsaw.rules(), Rules::jigsaw);
    EXPECT_EQ(makeLayout({.side = 6, .regions = "aabbccaabbccaabbccddeeffddeeffddeeff"}).rules(),
              Rules::classic);
    EXPECT_EQ(makeLayout({.regions = regionLetters(Layout::classic()).value()}), Layout::classic());
}

TEST(Layout, APlanAtFaultIsToldWhy) {
    const std::vector<std::pair<LayoutPlan, LayoutFault>> cases{
        {{17}, {side, 17}},
        {{3}, {side, 3}},
        {{-9}, {side, -9}},
        {{9, Rules::samurai}, {sideForRules, 9, 21}},
        {{16, Rules::windoku}, {sideForRules, 16, 9}},
        {{7}, {noRegions, 7}},
        {{9, Rules::jigsaw}, {noRegions, 9}},
        {{21, Rules::samurai, "a"}, {samuraiRegions}},
        {{4, Rules::jigsaw, "aabb"}, {regionsLength, 4, 16}},
        {{4, Rules::jigsaw, "aaaaabbbccddccdd"}, {regionSize, 5, 4, 'a'}},
        {{9, Rules::killer}, {noCages}},
        {{.side = 4, .cages = {{10, {0, 1, 2, 3, 4}}}}, {cageSize, 5, 4, 1}},
        {{.cages = {{1, {}}}}, {cageSize, 0, 9, 1}},
        {{.cages = {{3, {0, 81}}}}, {cageCell, 81, 0, 1}},
        {{21, Rules::samurai, "", {{3, {8, 9}}}}, {cageCell, 9, 0, 1}},
        {{.cages = {{3, {0, 1}}, {4, {2, 1}}}}, {cagesOverlap, 1, 1, 2}},
        {{.cages = {{18, {0, 1}}}}, {cageSum, 18, 2, 1}},
        {{.cages = {{2, {0, 1}}}}, {cageSum, 2, 2, 1}}};
    for (int index = 0; const auto& [plan, fault] : cases) {
        EXPECT_EQ(findFault(plan), fault) << index;
        ++index;
    }
    EXPECT_EQ(findFault({.cages = {{17, {0, 1}}, {3, {2, 3}}}}), std::nullopt);
}

TEST(LayoutEdits, AnyJigsawCanBeDrawnPieceByPiece) {
    for (int seed = 0; seed < 20; ++seed) {
        Random random(seed);
        std::string letters = boxLetters(6, 2);
        for (char& letter : letters) {
            std::swap(letter, letters[random.below(letters.size())]);
        }
        const Layout wanted = makeLayout({6, Rules::jigsaw, letters});
        Layout drawn = usualLayout(6);
        for (const House& house : wanted.houses()) {
            drawn = house.isRegion() ? makeLayout(withPiece(drawn, house.cells)) : drawn;
        }
        EXPECT_EQ(drawn, wanted);
    }
}

TEST(LayoutEdits, ANewCageTakesThePlaceOfThoseThatItMeets) {
    const Layout one = makeLayout(withCage({}, {Cell(0, 0), Cell(0, 1)}, 3));
    const Layout other = makeLayout(withCage(one, {Cell(0, 1), Cell(1, 1)}, 9));
    EXPECT_EQ(other.rules(), Rules::killer);
    EXPECT_EQ(other.cages(), (std::vector<Cage>{{9, {Cell(0, 1), Cell(1, 1)}}}));
    EXPECT_EQ(makeLayout(withCage(other, {Cell(1, 1)}, 0)), Layout::classic());
}

} // namespace

} // namespace sudokucam::puzzle
