#include "formats/puzzle_reader.h"
#include "notation/text_writer.h"

#include "puzzle/random.h"
#include "solve/generator.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>

namespace sudokucam::notation {
namespace {

using puzzle::kClassicSide;
using testing::ElementsAre;
using testing::HasSubstr;

using enum TextFault::Kind;

std::string fault(std::int64_t line, TextFault::Kind kind, std::int64_t number = 0, char symbol = ' ') {
    return testing::PrintToString(std::tuple(line, static_cast<int>(kind), number, symbol));
}

/// Each puzzle as 81 characters, and each fault as `fault` spells it.
std::vector<std::string> entriesOf(const std::string& text) {
    std::istringstream input(text);
    formats::PuzzleReader reader(input);
    std::vector<std::string> entries;
    while (const auto entry = reader.next()) {
        const TextFault& why = entry->fault;
        entries.push_back(entry->board ? puzzle::toString(*entry->board)
                                       : fault(entry->line, why.kind, why.number, why.symbol.value_or(' ')));
    }
    return entries;
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

/// `pattern` with the next cell in place of each `@`.
std::string laidOut(const std::string& cells, std::string pattern, const std::string& blank = ".") {
    for (const char cell : cells) {
        pattern.replace(pattern.find('@'), 1, cell == '.' ? blank : std::string(1, cell));
    }
    return pattern;
}

std::string times(int count, const std::string& text) {
    std::string all;
    while (count-- > 0) {
        all += text;
    }
    return all;
}

std::string banded(const std::string& row, const std::string& rule, const std::string& frame = "") {
    return frame + times(2, times(3, row) + rule) + times(3, row) + frame;
}

std::string utf16(const std::string& ascii, bool isBigEndian) {
    std::string text;
    for (const char symbol : ascii) {
        text += isBigEndian ? std::string{'\0', symbol} : std::string{symbol, '\0'};
    }
    return text;
}

class Text : public testing::Test {
protected:
    /// Random clues, with one row left empty, since that is what looks like a rule or an empty line.
    static std::string cluesWithEmptyRow(int row) {
        return puzzle::toString(solve::generatePuzzle(row, puzzle::Layout::classic(), 40).clues)
            .replace(row * kClassicSide, kClassicSide, kClassicSide, '.');
    }

    static std::vector<std::string> everyForm(const std::string& cells) {
        std::vector<std::string> forms;
        for (const char* blank : {"0", ".", "X", "x", "*", "_", "-"}) {
            for (const std::string& pattern :
                 {times(81, "@") + "\n", times(81, "@") + " 7.2 hard\n", times(81, "@") + "#1\n",
                  "17,\"" + times(81, "@") + "\",easy\n", times(9, "@@@@@@@@@ ") + "\n",
                  times(9, "@@@@@@@@@\n"), times(9, "@ @ @ @ @ @ @ @ @ \n"), times(9, "\t@@@@@@@@@\n\n"),
                  banded("@@@ @@@ @@@\n", "\n"), banded("@@@|@@@|@@@\n", "---+---+---\n"),
                  banded("@@@|@@@|@@@\n", "-----------\n"), banded("@@@│@@@│@@@\n", "───┼───┼───\n"),
                  banded(" |@@@|@@@|@@@|\n", " |---+---+---|\n", " *-----------*\n"),
                  "#A Someone\n#D 123456789\n[Puzzle]\n" + times(9, "@@@@@@@@@\n") + "[State]\n" +
                      times(9, "123456789\n")}) {
                forms.push_back(laidOut(cells, pattern, blank));
            }
        }
        for (const char* row : {"@,@,@,@,@,@,@,@,@\n", "@;@;@;@;@;@;@;@;@\n", "@\t@\t@\t@\t@\t@\t@\t@\t@\n",
                                "\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\"\n",
                                "| @ | @ | @ | @ | @ | @ | @ | @ | @ |\n"}) {
            forms.push_back(laidOut(cells, times(9, row), ""));
        }
        forms.push_back(laidOut(cells, banded("@@@|@@@|@@@\n", "---|---|---\n")));
        forms.push_back(toGridText(cells));
        forms.push_back(laidOut(cells,
                                "<?xml version=\"1.0\"?>\n<opensudoku><name>It's easy</name>"
                                "<!-- <game data='1'/> --><game note=\"a > data='1'\"\n data = '" +
                                    times(81, "@") + "'/></opensudoku>\n",
                                "0"));
        return forms;
    }

    const std::string one = puzzle::toString(solve::generatePuzzle(1, puzzle::Layout::classic(), 30).clues);
    const std::string two = puzzle::toString(solve::generatePuzzle(2, puzzle::Layout::classic(), 30).clues);
    const std::string gridOne = laidOut(one, times(9, "@@@@@@@@@\n"));
    const std::string gridTwo = laidOut(two, times(9, "@@@@@@@@@\n"));
};

TEST_F(Text, EveryFormReadsTheSameHoweverItIsSaved) {
    for (int row = 0; row < kClassicSide; ++row) {
        const std::string cells = cluesWithEmptyRow(row);
        for (const std::string& form : everyForm(cells)) {
            for (const std::string& text : {form, form.substr(0, form.size() - 1), "\n\n" + form + "\n \n",
                                            replaced(form, "\n", "\r\n"), replaced(form, "\n", "\r"),
                                            "\xEF\xBB\xBF" + form, "Sudoku no. 1234\n=====\n" + form,
                                            "2031-05-17\n" + form, "R\xE4tsel\n\n" + form, "数独\n" + form}) {
                ASSERT_THAT(entriesOf(text), ElementsAre(cells)) << text;
            }
        }
    }
}

TEST_F(Text, Utf16IsReadWithOrWithoutItsMark) {
    const std::string text = replaced(gridOne, "\n", "\r\n");
    for (const std::string& bytes : {"\xFF\xFE" + utf16(text, false), "\xFE\xFF" + utf16(text, true),
                                     utf16(text, false), utf16(text, true)}) {
        EXPECT_THAT(entriesOf(bytes), ElementsAre(one));
    }
}

TEST_F(Text, AMiddleDotIsABlankInEveryEncoding) {
    const std::string latin1 = replaced(gridOne, ".", "\xB7");
    for (const std::string& bytes :
         {latin1, replaced(gridOne, ".", "·"), "\xFF\xFE" + utf16(latin1, false)}) {
        EXPECT_THAT(entriesOf(bytes), ElementsAre(one));
    }
}

TEST_F(Text, DashesMayBeBothBlanksAndRules) {
    EXPECT_THAT(entriesOf(laidOut(one, banded("@@@|@@@|@@@\n", "---|---|---\n"), "-")), ElementsAre(one));
}

TEST_F(Text, ASheetMayHaveSpareRowsAndASpareColumn) {
    const std::string spacing = ",,,,,,,,\n";
    EXPECT_THAT(
        entriesOf("Title" + spacing + laidOut(one, banded("@,@,@,@,@,@,@,@,@\n", spacing, spacing), "")),
        ElementsAre(one));
    EXPECT_THAT(entriesOf(laidOut(one, times(9, "@;@;@;@;@;@;@;@;@;\n"), "")), ElementsAre(one));
}

TEST_F(Text, GridsMayFollowEachOtherInAnyWay) {
    for (const char* between : {"", "\n", "Grid 02\n", "\n# next\n"}) {
        const std::vector<std::string> entries = entriesOf(times(5, gridOne + between + gridTwo + between));
        ASSERT_EQ(entries.size(), 10U);
        EXPECT_EQ(std::count(entries.begin(), entries.end(), one), 5);
        EXPECT_EQ(entries.back(), two);
    }
}

TEST_F(Text, EachBrokenLineOfAListIsOneFault) {
    EXPECT_THAT(entriesOf(one.substr(1) + " 5\n" + one + "\n" + two + "1\nhello\n1234567\n123456789\n" +
                          replaced(one, "3", "?") + "\n" + two),
                ElementsAre(fault(1, puzzleLength, 80), one, fault(3, puzzleLength, 82),
                            fault(4, oddSymbol, 1, 'h'), fault(5, puzzleLength, 7), fault(6, puzzleLength, 9),
                            fault(7, oddSymbol, 1 + one.find('3'), '?'), two));
}

TEST_F(Text, ARowIsNeverPaddedOrCut) {
    EXPECT_THAT(entriesOf(std::string(gridOne).erase(20, 1)), ElementsAre(fault(3, rowLength, 8)));
    EXPECT_THAT(entriesOf(std::string(gridOne).insert(0, ".")), ElementsAre(fault(1, rowLength, 10)));
    EXPECT_THAT(entriesOf(std::string(gridOne).replace(30, 9, "oops")),
                ElementsAre(fault(4, oddSymbol, 1, 'o')));
    EXPECT_THAT(entriesOf(times(8, "1,,,,,,,,\n") + "1,,,,,,,\n"), ElementsAre(fault(9, rowLength, 8)));
    EXPECT_THAT(entriesOf(times(9, ",1,,,,,,,,\n")), ElementsAre(fault(1, rowLength, 10)));
    EXPECT_THAT(entriesOf("1,,,,,,,,,\n" + times(8, "1,,,,,,,,\n")), ElementsAre(fault(1, rowLength, 10)));
    EXPECT_THAT(entriesOf("1,2,NaN,3,,,,,\n" + times(8, "1,,,,,,,,\n")),
                ElementsAre(fault(1, oddSymbol, 3, 'N')));
}

TEST_F(Text, AGridNeverBorrowsFromItsNeighbour) {
    EXPECT_THAT(entriesOf(gridOne.substr(10) + "\n" + gridTwo), ElementsAre(fault(1, rowCount, 8), two));
    EXPECT_THAT(entriesOf(gridOne.substr(10) + "Next\n" + gridTwo),
                ElementsAre(fault(9, oddSymbol, 1, 'N'), two));
    EXPECT_THAT(entriesOf("123456789\n" + gridOne + "\n" + gridTwo),
                ElementsAre(fault(1, rowCount, 10), two));
}

TEST_F(Text, BrokenXmlNamesItsLine) {
    EXPECT_THAT(
        entriesOf("<opensudoku>\n<game data=\"12\"/>\n<game/>\n<game data=\"" + one + "\"/>\n<game da"),
        ElementsAre(fault(2, puzzleLength, 2), fault(3, gameWithoutData), one, fault(5, xmlCutOff)));
    EXPECT_THAT(entriesOf("<?xml version='1.0'?><svg/>"), ElementsAre(fault(1, xmlWithoutGame)));
}

TEST_F(Text, ASlipInTheXmlCostsNoOtherGame) {
    const std::string games = "<game data='" + one + "'/>\n<game data='" + two + "'/>\n</opensudoku>";
    for (const char* slip : {"<!-- easy -- hard -->", "<name>a < b & c</name>", "<name>a<br>b</name>"}) {
        EXPECT_THAT(entriesOf("<opensudoku>" + (slip + games)), ElementsAre(one, two)) << slip;
    }
    EXPECT_THAT(entriesOf("<?xml version='1.1'?><opensudoku>" + replaced(games, "/>", ">")),
                ElementsAre(one, two));
    EXPECT_THAT(entriesOf("<opensudoku><game a='1' a='2'/>" + games),
                ElementsAre(fault(1, xmlMalformed), one, two));
}

TEST_F(Text, TextWithoutAPuzzleIsAFault) {
    EXPECT_THAT(entriesOf(""), ElementsAre(fault(0, noPuzzle)));
    EXPECT_THAT(entriesOf("Title\n" + replaced(gridOne, ".", "?")), ElementsAre(HasSubstr("'?'")));
    EXPECT_THAT(entriesOf(std::string("\xFF\xD8\xFF\xE0\0\x10JFIF", 10)), ElementsAre(fault(0, binary)));
}

TEST_F(Text, AListIsReadNoFurtherThanNeeded) {
    for (const std::string& text : {times(1000, one + "\n"), times(1000, gridOne),
                                    "<opensudoku>" + times(1000, "<game data='" + one + "'/>")}) {
        std::istringstream input(text);
        EXPECT_TRUE(formats::PuzzleReader(input).next().value().board);
        EXPECT_LT(input.tellg(), 500);
    }
}

TEST_F(Text, AnyDamageGivesPuzzlesOrFaults) {
    puzzle::Random random(1);
    const std::string symbols = "123.-,;|+#[]<>\"'= \t\n\rx\xC3\xFF";
    for (const std::string& form : everyForm(one)) {
        for (int trial = 0; trial < 30; ++trial) {
            std::string text = form;
            for (int edits = 1 + random.below(8); edits > 0; --edits) {
                text.replace(random.below(std::ssize(text)), random.below(4), random.below(4),
                             symbols[random.below(std::ssize(symbols))]);
            }
            std::istringstream input(text);
            formats::PuzzleReader reader(input);
            while (const auto entry = reader.next()) {
                ASSERT_TRUE(entry->board || entry->line == 0 || entry->fault.kind != noPuzzle)
                    << "A line at fault needs a cause: " << text;
            }
        }
    }
}

TEST(TextWriter, WhatIsSavedReadsBackTheSame) {
    puzzle::Random random(1);
    for (int round = 0; round < 300; ++round) {
        puzzle::Board board;
        for (puzzle::Digit& digit : board) {
            digit = puzzle::Digit(random.below(300) < round ? 1 + random.below(puzzle::kClassicSide) : 0);
        }
        for (const TextFormat format : {TextFormat::sdk, TextFormat::ss, TextFormat::sdm}) {
            std::istringstream text(toText(board, format));
            formats::PuzzleReader reader(text);
            ASSERT_EQ(reader.next().value().board, board) << text.str();
            ASSERT_FALSE(reader.next());
        }
    }
}

} // namespace
} // namespace sudokucam::notation
