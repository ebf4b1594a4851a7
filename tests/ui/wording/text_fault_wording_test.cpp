#include "formats/puzzle_reader.h"
#include "wording/text_fault_wording.h"

#include <gtest/gtest.h>

#include <set>
#include <sstream>

namespace sudokucam::wording {
namespace {

std::string firstFaultIn(const std::string& text) {
    std::istringstream input(text);
    return describeFault(formats::PuzzleReader(input).next().value()).toStdString();
}

TEST(TextFaultWording, NamesTheLineAndTheCause) {
    EXPECT_EQ(firstFaultIn("123456789\n12345678\n"), "line 2: the row has 8 cells, not 9");
    EXPECT_EQ(firstFaultIn("123456789\n"), "line 1: the grid has 1 row, not 9");
    EXPECT_EQ(firstFaultIn("1234%6789\n"), "line 1: '%' in cell 5 is neither a digit nor a blank");
    EXPECT_EQ(firstFaultIn("1234é6789\n"), "line 1: a character in cell 5 is neither a digit nor a blank");
    EXPECT_EQ(firstFaultIn("\nmilk\n"),
              "line 2: there is no puzzle: 'm' in cell 1 is neither a digit nor a blank");
    EXPECT_EQ(firstFaultIn(""), "there is no puzzle in it");
}

TEST(TextFaultWording, CountsWhatIsShort) {
    EXPECT_EQ(firstFaultIn(std::string(80, '.')), "line 1: the puzzle has 80 cells, not 81");
    std::string rows;
    for (int row = 0; row < 8; ++row) {
        rows += "1........\n";
    }
    EXPECT_EQ(firstFaultIn(rows), "line 1: the grid has 8 rows, not 9");
}

TEST(TextFaultWording, NamesWhatIsWrongWithXmlOrBinary) {
    EXPECT_EQ(firstFaultIn("<opensudoku>\n<game/>\n</opensudoku>"), "line 2: the game has no data attribute");
    EXPECT_EQ(describeFault({5, std::nullopt, {notation::TextFault::Kind::xmlCutOff}}).toStdString(),
              "line 5: the XML is cut off");
    EXPECT_EQ(firstFaultIn("<?xml version='1.0'?><svg/>"),
              "line 1: the XML holds no game of OpenSudoku or KSudoku");
    EXPECT_EQ(firstFaultIn(std::string("\x01\x02\0\0\0\x03", 6)), "this is not text");
}

TEST(TextFaultWording, TellsEveryKindApart) {
    using Kind = notation::TextFault::Kind;
    std::set<QString> causes;
    for (int kind = 0; kind <= static_cast<int>(Kind::unreadable); ++kind) {
        EXPECT_TRUE(causes.insert(describeFault({0, std::nullopt, {static_cast<Kind>(kind), 2}})).second)
            << kind;
    }
}

} // namespace
} // namespace sudokucam::wording
