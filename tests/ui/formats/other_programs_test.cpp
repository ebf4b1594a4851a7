#include "items_of.h"
#include "solve/generator.h"

#include <QString>
#include <gtest/gtest.h>

namespace sudokucam::formats {
namespace {

using puzzle::Cell;
using Kind = notation::TextFault::Kind;

/// Formats each cell, joins a row's cells with `between`, and puts each row in place of the %1 in `around`.
std::string rowsOf(const std::function<QString(Cell)>& format, const char* between = "",
                   const char* around = "%1") {
    QString text;
    for (int row = 0; row < puzzle::kClassicSide; ++row) {
        QStringList cells;
        for (int column = 0; column < puzzle::kClassicSide; ++column) {
            cells << format(Cell(row, column));
        }
        text += QString(around).arg(cells.join(between));
    }
    return text.toStdString();
}

notation::TextItem onlyItemOf(const std::string& text) {
    const std::vector<notation::TextItem> items = itemsOf(text, Sizes::any);
    EXPECT_EQ(items.size(), 1U) << text;
    return items.at(0);
}

/// A game in which the first row has no clues but entries, and every other open cell two candidates.
class OtherPrograms : public testing::TestWithParam<int> {
protected:
    OtherPrograms() {
        for (const Cell cell : clues.cells()) {
            const puzzle::Digit digit = made.solution[cell];
            (cell.row() == 0 ? progress.entries : clues)[cell] = cell.row() == 0 ? digit : made.clues[cell];
            if (cell.row() > 0 && clues[cell].isBlank()) {
                progress.notes[cell] =
                    puzzle::DigitSet(digit) | puzzle::DigitSet(puzzle::Digit(digit.value() % 9 + 1));
            }
        }
    }

    void expectGame(const std::string& text) const {
        const notation::TextItem item = onlyItemOf(text);
        EXPECT_EQ(item.board, clues) << text;
        EXPECT_EQ(item.progress.value().entries, progress.entries);
        EXPECT_EQ(item.progress.value().notes, progress.notes);
    }

    [[nodiscard]] std::string clueRows(const char* blank, const char* between, const char* around) const {
        return rowsOf(
            [&](Cell cell) { return clues[cell].isBlank() ? blank : QString::number(clues[cell].value()); },
            between, around);
    }

    [[nodiscard]] std::string inRanges() const {
        return rowsOf([&](Cell cell) {
            const int lone = cell.row() == 0 ? 9 + progress.entries[cell].value() : clues[cell].value();
            return QStringLiteral("%1").arg(lone > 0 ? lone : 18 + progress.notes[cell].bits(), 2, 36,
                                            QChar('0'));
        });
    }

    const solve::GeneratedPuzzle made = solve::generatePuzzle(GetParam(), {}, 30);
    puzzle::Board clues;
    notation::Progress progress;
};

INSTANTIATE_TEST_SUITE_P(Seed, OtherPrograms, testing::Range(1, 3));

TEST_P(OtherPrograms, SudokuWikisLinksHoldThePositionAndTheRules) {
    const std::string site = "https://www.sudokuwiki.org/";
    expectGame(site + "sudoku.htm?bd=S9B" + inRanges());
    expectGame(site + "Sudoku.htm?bd=" + rowsOf([&](Cell cell) {
                   const int lone = clues[cell].value() + progress.entries[cell].value();
                   const int bits = lone > 0 ? (1 << lone) + static_cast<int>(cell.row() > 0)
                                             : 2 * progress.notes[cell].bits();
                   return QStringLiteral("%1").arg(bits, 2, 32, QChar('0'));
               }));
    EXPECT_EQ(onlyItemOf(site + "SudokuX.aspx?bd=" + toString(clues)).layout, puzzle::Layout::diagonal());
    EXPECT_EQ(onlyItemOf(site + "?bd=X9B" + inRanges()).layout, puzzle::Layout::diagonal());
    EXPECT_EQ(onlyItemOf(site + "jigsaw.aspx?shape=1&bd=" + toString(clues)).fault.kind, Kind::unknownRules);
    EXPECT_EQ(onlyItemOf("Stuck? See www.SudokuWiki.org/Jigsaw.aspx?bd=" + toString(clues)).fault.kind,
              Kind::unknownRules);
    expectGame("Any hint? " + site + "?bd=S9B" + inRanges() + '.');
    EXPECT_EQ(onlyItemOf(site + "sudoku.htm?bd=J9B" + inRanges()).fault.kind, Kind::unknownRules);
    EXPECT_EQ(onlyItemOf(site + "sudoku.htm?bd=S9B" + inRanges().substr(0, 101)).fault.number, 51);
}

TEST_P(OtherPrograms, OpenSudokuHasAColourInVersionFive) {
    expectGame(R"(<opensudoku><game data="version: 5&#10;)" + rowsOf([&](Cell cell) {
                   return QStringLiteral("%1|0|%2|3|%3|")
                       .arg(clues[cell].value() + progress.entries[cell].value())
                       .arg(progress.notes[cell].bits())
                       .arg(static_cast<int>(clues[cell].isBlank()));
               }) +
               R"("/></opensudoku>)");
}

TEST_P(OtherPrograms, TheMarksOfHodokusStepAreNoPartOfThePosition) {
    const auto grid = [&](const char* pair) {
        return rowsOf(
            [&](Cell cell) {
                const QString notes = QString::fromStdString(notation::toString(progress.notes[cell]));
                return notes.isEmpty() ? QString::number(made.solution[cell].value())
                                       : QString(pair).arg(notes[0], notes[1]);
            },
            "  ", "| %1 |\n");
    };
    for (const char* marked : {"*%1%2", "-%1%2", "*%1-%2"}) {
        EXPECT_EQ(onlyItemOf(grid(marked)).board.value(), onlyItemOf(grid("%1%2")).board);
        EXPECT_EQ(onlyItemOf(grid(marked)).progress.value().notes, progress.notes);
    }
}

TEST_P(OtherPrograms, AnArrayMayHaveItsDeclarationOrNot) {
    for (const std::string& text :
         {"int grid[9][9] = {\n" + clueRows("0", ", ", "    {%1},\n") + "};\n",
          "{\n" + clueRows("0", ",", "{%1}, // row 1\n") + "}",
          "int[][] board = {" + clueRows("0", ", ", "{%1},\n") + "};",
          "int a[9][9] = {" + clueRows("0", ",", "{%1},") + "};",
          "char[][] board = new char[][] {\n" + clueRows(".", "', '", "{'%1'},\n") + "};"}) {
        EXPECT_EQ(onlyItemOf(text).board, clues) << text;
    }
}

TEST_P(OtherPrograms, AFrameGivesTheColumnsWhereSpacesAreBlanks) {
    const auto framed = [&](const char* blank, const char* afterRow) {
        return "+-------+-------+-------+\n" +
               rowsOf(
                   [&](Cell cell) {
                       return (clues[cell].isBlank() ? blank : QString::number(clues[cell].value())) +
                              (cell.column() % 3 == 2 ? " |" : "");
                   },
                   " ", afterRow) +
               "+-------+-------+-------+\n";
    };
    EXPECT_EQ(onlyItemOf(framed(" ", "| %1\n")).board, clues);
    // Where blanks are written, a row of spaces is only spacing.
    EXPECT_EQ(onlyItemOf(framed(".", "| %1\n|       |       |       |\n")).board, clues);
}

TEST_P(OtherPrograms, AWordInASheetsFirstRowIsReportedAtItsCell) {
    const std::string sheet = clueRows("", ",", "%1\n");
    const notation::TextItem item = onlyItemOf(std::string(sheet).insert(5, "n/a"));
    EXPECT_EQ(std::tuple(item.line, item.fault.kind, item.fault.number), std::tuple(1, Kind::oddSymbol, 6));
    // A spare empty row must not replace the row with the word.
    const std::string others = sheet.substr(sheet.find('\n') + 1);
    EXPECT_EQ(onlyItemOf(",,n/a,,,,,,4\n" + others + ",,,,,,,,\n").fault.number, 3);
    EXPECT_EQ(onlyItemOf(sheet + ",,n/a,,,,,,4\n").fault.number, 3);
    for (const char* header : {"Monday,,,,,,,,\n", "A,B,C,D,E,F,G,H,I\n"}) {
        EXPECT_EQ(onlyItemOf(header + sheet).board, clues);
    }
}

TEST_P(OtherPrograms, AnotherSitesLinkOrAGameIdIsCalledOne) {
    EXPECT_EQ(onlyItemOf("https://puzzles.example/abcd1234ef").fault.kind, Kind::foreignLink);
    EXPECT_EQ(onlyItemOf("3x3:a7b2_1c9d4e5_6a3f8b1c2_4d7e9a5b6c3d8e1_2f").fault.kind, Kind::gameId);
    EXPECT_EQ(onlyItemOf("Try this: puzzles.example/abc").fault.kind, Kind::foreignLink);
    EXPECT_EQ(onlyItemOf("3x3db#123456789012345").fault.kind, Kind::gameId);
    EXPECT_EQ(onlyItemOf("https://puzzles.example/today\n" + toString(clues)).board, clues);
    EXPECT_EQ(onlyItemOf("https://puzzles.example/?p=" + toString(clues)).board, clues);
}

} // namespace

} // namespace sudokucam::formats
