#include "notation/cell_string.h"

#include "notation/text_writer.h"
#include "variants/variants.h"

#include <gtest/gtest.h>

namespace sudokucam::notation {
namespace {

TEST(CellString, ZeroIsASymbolOnlyOfAPuzzleThatCountsFromIt) {
    const std::string blanks(253, '.');
    EXPECT_EQ(countDigits(itemOfOtherSize("0AF" + blanks, 1).value().board.value()), 3);
    EXPECT_EQ(countDigits(itemOfOtherSize("0AG" + blanks, 1).value().board.value()), 2);
}

TEST(CellString, ASamuraiHasNothingInItsGaps) {
    const puzzle::Layout layout = puzzle::makeLayout({puzzle::kLargestSide, puzzle::Rules::samurai});
    std::string cells = toString(puzzle::Board(layout.side()), layout);
    EXPECT_FALSE(faultInCellString(cells, layout));
    cells[9] = '1';
    EXPECT_EQ(faultInCellString(cells, layout).value().number, 10);
}

TEST(GridText, HoldsTheCellsOfAnyLayoutInOrder) {
    for (const variants::Kind& kind : variants::kKinds) {
        const variants::Sample sample = variants::randomSample(kind, 1);
        std::string cells = toString(sample.solution, sample.layout);
        std::string grid = toGridText(cells, sample.layout);
        for (std::string* text : {&cells, &grid}) {
            std::erase_if(*text, [&](char symbol) { return !digitFor(symbol, sample.layout); });
        }
        EXPECT_EQ(grid, cells) << kind;
        EXPECT_EQ(grid.size(), sample.layout.cells().size());
    }
}

} // namespace
} // namespace sudokucam::notation
