#include "formats/format_table.h"
#include "items_of.h"
#include "notation/text_writer.h"
#include "puzzle/random.h"
#include "solve/generator.h"
#include "solve/solver.h"
#include "variants/variants.h"

#include <QStringEncoder>
#include <gtest/gtest.h>

#include <numeric>

namespace sudokucam::formats {
namespace {

using notation::PlayedPuzzle;
using notation::TextFault;
using puzzle::Cell;
using puzzle::Digit;
using puzzle::DigitSet;

/// A game with anything from no progress to a full board, including wrong entries.
PlayedPuzzle randomGame(int seed) {
    puzzle::Random random(seed);
    const solve::GeneratedPuzzle made = solve::generatePuzzle(seed, {}, 30);
    PlayedPuzzle game{{}, made.clues, {}};
    for (const Cell cell : game.layout.cells()) {
        if (made.clues[cell].isBlank() && random.below(4) < seed % 5) {
            game.progress.entries[cell] =
                random.below(20) == 0 ? Digit(1 + random.below(9)) : made.solution[cell];
        } else if (made.clues[cell].isBlank()) {
            game.progress.notes[cell] = DigitSet::ofBits(1 + random.below(511));
            game.progress.struck[cell] = DigitSet(Digit(random.below(10)));
        }
    }
    return game;
}

/// A game that ignores the rules. Clues, entries and struck candidates are each absent, rare, common or
/// everywhere.
PlayedPuzzle lawlessGame(int seed) {
    puzzle::Random random(seed);
    const std::array percentages{0, 2, 10 + random.below(50), 100};
    const auto happens = [&](int choice) { return random.below(100) < percentages[choice % 4]; };
    PlayedPuzzle game;
    for (const Cell cell : game.layout.cells()) {
        const Digit digit(1 + random.below(9));
        if (happens(seed)) {
            game.clues[cell] = digit;
        } else if (happens(seed / 4)) {
            game.progress.entries[cell] = digit;
        } else if (happens(seed / 16)) {
            game.progress.struck[cell] = DigitSet::upTo(9) - DigitSet(seed / 64 % 2 == 0 ? digit : Digit());
        }
    }
    return game;
}

/// Parses the text, and checks that line endings, encodings and a title make no difference.
PlayedPuzzle readBack(const std::string& text) {
    const QString plain = QString::fromStdString(text);
    const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(plain);
    const notation::TextItem item = itemsOf(text).at(0);
    for (const std::string& variant :
         {text, QString(plain).replace('\n', "\r\n").toStdString(),
          QString(plain).replace('\n', '\r').toStdString(), wide.toStdString(), "\xEF\xBB\xBF" + text,
          text.starts_with('<') ? text : "[code]" + plain.trimmed().toStdString() + "[/code]",
          "Gr\xFC\xDF"
          "e vom Sonntag\n\n" +
              text + "\n\n"}) {
        const std::vector<notation::TextItem> items = itemsOf(variant);
        EXPECT_EQ(items.size(), 1U) << variant;
        EXPECT_TRUE(items.at(0).board == item.board && items.at(0).progress == item.progress) << variant;
    }
    return {item.layout.value_or(puzzle::Layout()), item.board.value(),
            item.progress.value_or(notation::Progress())};
}

std::string written(std::string_view title, const PlayedPuzzle& game) {
    return std::ranges::find(allFormats(), title, &Format::title)->write(game);
}

std::pair<std::int64_t, TextFault::Kind> faultOf(const std::string& text) {
    const std::vector<notation::TextItem> items = itemsOf(text);
    EXPECT_TRUE(items.size() == 1 && !items[0].board) << text;
    return {items.at(0).line, items.at(0).fault.kind};
}

/// The text for each cell, with a line break after each row.
template <typename TextOf>
std::string inRows(const std::string& separator, TextOf textOf) {
    std::string text;
    for (const Cell cell : puzzle::Layout::classic().cells()) {
        text += textOf(cell) + (cell.column() == 8 ? "\n" : separator);
    }
    return text;
}

TEST(Games, EachWrittenFormReadsBackWithAllThatItHolds) {
    for (int seed = 0; seed < 15; ++seed) {
        const PlayedPuzzle game = randomGame(seed);
        for (const char* title : {"SudokuCam JSON", "OpenSudoku", "HoDoKu line", "Pencil-mark grid"}) {
            SCOPED_TRACE(written(title, game));
            const PlayedPuzzle back = readBack(written(title, game));
            const std::string_view name = title;
            EXPECT_EQ(back.clues, game.clues);
            EXPECT_EQ(back.progress.entries, game.progress.entries);
            EXPECT_TRUE(name == "OpenSudoku" || back.candidates() == game.candidates());
            EXPECT_EQ(back.progress.notes, name == "OpenSudoku" || name == "SudokuCam JSON"
                                               ? game.progress.notes
                                               : game.candidates());
        }
        EXPECT_EQ(readBack(written("Link to sudokuexchange.com", game)).clues, game.filled());
        EXPECT_EQ(readBack(written("Link to sudokuwiki.org", game)).clues, game.filled());
    }
}

TEST(Games, EvenALawlessGameReadsBack) {
    for (int seed = 0; seed < 512; ++seed) {
        const PlayedPuzzle game = lawlessGame(seed);
        for (const Format& format : allFormats()) {
            const std::string text = format.write != nullptr ? format.write(game) : "";
            const std::vector<notation::TextItem> items = itemsOf(text);
            if (!text.empty()) {
                ASSERT_TRUE(items.size() == 1 && items[0].board) << text;
                const PlayedPuzzle back{
                    {}, items[0].board.value(), items[0].progress.value_or(notation::Progress())};
                EXPECT_EQ(back.filled(), format.writesCluesAlone ? game.clues : game.filled()) << text;
            }
        }
    }
}

TEST(Games, OpenSudokuKeepsNotesAsMasksInLaterVersions) {
    const PlayedPuzzle game = randomGame(2);
    for (const int version : {2, 3, 4}) {
        std::string data;
        for (const Cell cell : game.layout.cells()) {
            const unsigned mask = game.progress.notes[cell].bits();
            data += std::to_string(game.filled()[cell].value()) + '|';
            data += version == 4 ? std::to_string(mask & 15U) + '|' + std::to_string(mask & ~15U)
                                 : std::to_string(mask);
            data += std::string(version == 2 && mask != 0 ? "||" : "|") +
                    (game.clues[cell].isBlank() ? "1|" : "0|");
        }
        const auto file = [&](int stated, const std::string& cells) {
            return "<opensudoku><game data=\"version: " + std::to_string(stated) + '\n' + cells +
                   "\"/></opensudoku>";
        };
        EXPECT_EQ(readBack(file(version, data)).progress.notes, game.progress.notes) << version;
        EXPECT_EQ(faultOf(file(version, data.substr(0, 200))).second, TextFault::Kind::damagedCell);
        EXPECT_EQ(faultOf(file(6, data)).second, TextFault::Kind::laterVersion);
    }
}

TEST(Games, SadMansSectionsAndSimpleSudokusMovesAreOneGame) {
    const PlayedPuzzle game = randomGame(2);
    const auto rows = [](const puzzle::Board& board) {
        return notation::toText(board, notation::TextFormat::sdk);
    };
    const PlayedPuzzle sadman = readBack(
        "#A Anon\n[Puzzle]\n" + rows(game.clues) + "[State]\n" + rows(game.filled()) + "[PencilMarks]\n" +
        inRows(",", [&](Cell cell) { return notation::toString(game.progress.notes[cell]); }) +
        "[Colours]\n" + rows(game.clues));
    EXPECT_EQ(sadman.progress.entries, game.progress.entries);
    EXPECT_EQ(sadman.progress.notes, game.progress.notes);

    QString moves = QString::fromStdString(notation::toText(game.clues, notation::TextFormat::ss)) + '\n';
    for (const Cell cell : game.layout.cells()) {
        for (const Digit digit : DigitSet(game.progress.entries[cell]) | game.progress.struck[cell]) {
            moves += QString(game.progress.struck[cell].isEmpty() ? "I%1%2\n" : "E%1%2\n")
                         .arg(cell.number(9), 2, 10, QChar('0'))
                         .arg(digit.value(), game.progress.struck[cell].isEmpty() ? 1 : 3, 10, QChar('0'));
        }
    }
    EXPECT_EQ(readBack(moves.toStdString()).progress.entries, game.progress.entries);
    EXPECT_EQ(readBack(moves.toStdString()).candidates(), game.candidates());
    EXPECT_EQ(faultOf(moves.toStdString() + "I815\n").second, TextFault::Kind::badMove);
}

TEST(Games, ALoneDigitAmongCandidatesIsAFilledCell) {
    PlayedPuzzle game{{}, randomGame(0).clues, {}};
    const puzzle::Candidates marks = game.candidates();
    const auto groupOf = [&](Cell cell) { return marks[cell] | DigitSet(game.clues[cell]); };
    const std::string grid = inRows(" ", [&](Cell cell) {
        return (marks[cell].size() == 1 ? "u" : "") + notation::toString(groupOf(cell));
    });
    std::string line;
    for (const Cell cell : game.layout.cells()) {
        game.progress.entries[cell] = marks[cell].size() == 1 ? marks[cell].front() : Digit();
        for (const Digit digit : DigitSet::upTo(9)) {
            line += game.layout.symbolOf(groupOf(cell).has(digit) ? digit : Digit());
        }
    }
    EXPECT_EQ(readBack(grid).clues, game.clues);
    EXPECT_EQ(readBack(grid).progress.entries, game.progress.entries);
    EXPECT_EQ(readBack(line).clues, game.filled());
    EXPECT_EQ(readBack(line).progress.notes, readBack(grid).progress.notes);
    EXPECT_EQ(faultOf(grid.substr(0, grid.rfind(' '))),
              std::pair(std::int64_t{9}, TextFault::Kind::rowLength));
}

TEST(Games, FramedGridsOfOtherPuzzlesStayAList) {
    const auto framed = [](const puzzle::Board& board) {
        return "*-----------*\n" + notation::toText(board, notation::TextFormat::ss) + "*-----------*\n\n";
    };
    const PlayedPuzzle game = randomGame(2);
    EXPECT_EQ(itemsOf(framed(game.clues) + framed(randomGame(3).clues)).size(), 2U);
    EXPECT_EQ(itemsOf(framed(game.clues) + framed(game.clues)).size(), 2U);
    EXPECT_EQ(
        itemsOf(framed(game.clues) + framed(randomGame(7).clues) + framed({}) + framed(game.clues)).size(),
        4U);
    EXPECT_EQ(itemsOf(framed(game.clues) + framed(solve::solve(game.clues, {}).solution)).size(), 2U);
    EXPECT_EQ(itemsOf(framed({}) + written("Pencil-mark grid", {{}, {}, {}})).size(), 2U);
    EXPECT_EQ(readBack(framed(game.clues) + framed(game.filled())).progress.entries, game.progress.entries);
}

TEST(Games, GnomeSudokuSavesCellsAndSharesClues) {
    const PlayedPuzzle game = randomGame(2);
    QStringList cells;
    std::string counts(5, '!');
    std::array<std::string, 10> places;
    for (const Cell cell : game.layout.cells()) {
        const QString notes = QString::fromStdString(notation::toString(game.progress.notes[cell]));
        cells << QString(R"(  {"position": [%1, %2], "value": %3, "fixed": %4, "earmarks": [%5]})")
                     .arg(cell.row())
                     .arg(cell.column())
                     .arg(game.filled()[cell].value())
                     .arg(game.clues[cell].isBlank() ? "false" : "true",
                          notes.split("", Qt::SkipEmptyParts).join(','));
        if (const int clue = game.clues[cell].value(); clue > 0) {
            counts[(clue - 1) / 2] += clue % 2 == 1 ? 1 : 9;
            places[clue] += static_cast<char>('!' + cell.row() + 9 * cell.column());
        }
    }
    const PlayedPuzzle saved = readBack("{\n \"cells\": [\n" + cells.join(",\n").toStdString() + "\n ]\n}\n");
    EXPECT_EQ(saved.progress.entries, game.progress.entries);
    EXPECT_EQ(saved.progress.notes, game.progress.notes);
    EXPECT_EQ(readBack(std::accumulate(places.begin(), places.end(), '#' + counts)).clues, game.clues);
}

std::string asKSudoku(const variants::Sample& sample, const QString& history) {
    const int side = sample.layout.side();
    const auto indices = [&](const std::vector<Cell>& cells) {
        QString text;
        for (const Cell cell : cells) {
            text += QString::number(cell.column() * side + cell.row()) + ' ';
        }
        return text;
    };
    QString groups = QString("<sudokugroups withblocks='%1'/>\n")
                         .arg(sample.layout.rules() == puzzle::Rules::jigsaw ? 0 : 1);
    for (const puzzle::House& house : sample.layout.houses()) {
        groups += house.kind > puzzle::House::Kind::box ? "<clique>" + indices(house.cells) + "</clique>\n"
                                                        : QString();
    }
    for (const puzzle::Cage& cage : sample.layout.cages()) {
        groups += QString("<cage operator='4' value='%1'>%2</cage>\n").arg(cage.sum).arg(indices(cage.cells));
    }
    QString values;
    for (const Cell cell : sample.clues.cells()) {
        const Digit clue = sample.clues[Cell(cell.column(), cell.row())];
        values += QChar(clue.isBlank() ? '_' : 'a' + clue.value());
    }
    return QString(
               "<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle><graph type='custom' "
               "sizeX='%1'>\n%2</graph><values>%3</values></puzzle><history>%4</history></game></ksudoku>\n")
        .arg(side)
        .arg(groups, values, history)
        .toStdString();
}

TEST(Games, KSudokuGoesColumnByColumnAndReplaysItsHistory) {
    for (const variants::Kind& kind : variants::kKinds) {
        const variants::Sample sample = variants::randomSample(kind, 1);
        const notation::TextItem item = itemsOf(asKSudoku(sample, {})).at(0);
        EXPECT_EQ(item.board, sample.clues) << kind;
        EXPECT_EQ(item.layout.value().rules(), sample.layout.rules()) << kind;
        EXPECT_EQ(regionLetters(item.layout.value()), regionLetters(sample.layout)) << kind;
        EXPECT_EQ(item.layout.value().cages().size(), sample.layout.cages().size()) << kind;
    }
    const PlayedPuzzle game = readBack(
        asKSudoku({}, "<simple-event index='1' value='3'/><simple-event index='2' value='4'/>\n"
                      "<simple-event index='2' value='0'/><simple-event index='9' markers='100000001'/>"));
    EXPECT_EQ(toString(game.progress.entries), std::string(9, '.') + '3' + std::string(71, '.'));
    EXPECT_EQ(notation::toString(game.progress.notes[Cell(0, 1)]), "19");
    EXPECT_EQ(faultOf(asKSudoku({}, "<simple-event index='81' value='3'/>")).second,
              TextFault::Kind::badMove);
}

TEST(Games, ALinkInACommentIsNoPuzzle) {
    const std::string link = written("Link to sudokuwiki.org", randomGame(1));
    const puzzle::Board clues = randomGame(2).clues;
    EXPECT_EQ(readBack(toString(clues) + " from " + link).clues, clues);
    EXPECT_EQ(readBack("# from " + link + toString(clues)).clues, clues);
}

TEST(Games, GridsAreOneGameInAnyFrameAndFilesMayBeJoined) {
    const PlayedPuzzle game = randomGame(2);
    const QString grids = QString::fromStdString(written("Pencil-mark grid", game));
    for (const QString& text :
         {QString(grids).replace(".-", "+-").replace("-.", "-+"), QString(grids).replace('-', '='),
          QString(grids).replace("\n\n", "\nAnd then:\n"), "1 2 3 4 5 6 7 8 9\n" + grids}) {
        EXPECT_EQ(readBack(text.toStdString()).progress.entries, game.progress.entries);
    }
    EXPECT_EQ(itemsOf(written("OpenSudoku", game) + asKSudoku({}, {}) + written("OpenSudoku", game)).size(),
              3U);
}

TEST(Games, AFrameAsWideAsAPuzzleIsLongIsStillAFrame) {
    const PlayedPuzzle game{{}, randomGame(0).clues, {}};
    const puzzle::Candidates marks = game.candidates();
    const std::string rows =
        inRows(" ", [&](Cell cell) { return notation::toString(marks[cell] | DigitSet(game.clues[cell])); });
    for (const char corner : {'.', '*', '-'}) {
        const std::string frame = corner + std::string(79, '-') + corner + '\n';
        EXPECT_EQ(readBack(std::string(frame).append(rows).append(frame)).clues, readBack(rows).clues)
            << corner;
    }
    EXPECT_EQ(readBack(std::string(81, '-')).clues, puzzle::Board());
    EXPECT_EQ(readBack(std::string(81, '.')).clues, puzzle::Board());
}

TEST(Games, AShortLinkPacksItsBlanks) {
    const PlayedPuzzle game =
        readBack("https://sudokuexchange.com/play/?s=1Cu" + std::string(12, 'o') + "&d=3");
    EXPECT_EQ(toString(game.clues), "12.6" + std::string(77, '.'));
}

TEST(Games, AFrameMayHaveItsSpacesOnOneSideOfEachCell) {
    const puzzle::Board clues = randomGame(1).clues;
    for (const char* pattern : {" %1", "%1 "}) {
        const std::string rows = inRows("", [&](Cell cell) {
            const QChar symbol(clues[cell].isBlank() ? ' ' : '0' + clues[cell].value());
            return (cell.column() == 0 ? "|" : "") + QString(pattern).arg(symbol).toStdString() +
                   (cell.column() % 3 == 2 ? "|" : "");
        });
        EXPECT_EQ(readBack(rows).clues, clues) << rows;
    }
}

TEST(Games, AHeaderMayNumberTheColumns) {
    const puzzle::Board clues = randomGame(1).clues;
    const std::string rows = inRows(",", [&](Cell cell) { return std::to_string(clues[cell].value()); });
    EXPECT_EQ(readBack("1,2,3,4,5,6,7,8,9\n" + rows).clues, clues);
    EXPECT_FALSE(itemsOf("1,2,3,4,5,6,7,9,8\n" + rows).at(0).board);
}

TEST(Games, AFirstRowOfOneToNineIsNoHeaderAboveASpareRow) {
    const std::string sheet = inRows(",", [](Cell cell) {
        return std::to_string(cell.row() == 0 || cell.row() == cell.column() ? cell.column() + 1 : 0);
    });
    EXPECT_EQ(readBack(sheet + ",,,,,,,,\n").clues, readBack(sheet).clues);
}

TEST(Games, AFailedFormulaIsNoComment) {
    const std::string rows = inRows(",", [](Cell) { return std::string("0"); }).substr(18);
    for (const std::string error : {"#DIV/0!", "#N/A", "\"#NAME?\"", "#WERT!"}) {
        EXPECT_EQ(faultOf(rows + error + ",6,,,,2,,,3\n"),
                  std::pair(std::int64_t{9}, TextFault::Kind::oddSymbol));
        EXPECT_EQ(
            itemsOf(std::string(rows).append("6,,").append(error).append(",,,2,,,3\n")).at(0).fault.number,
            3);
    }
    EXPECT_TRUE(itemsOf("# Monday!,,,,,,,,\n#1,,,,,,,,\n" + rows + "1,,,,,,,,\n").at(0).board);
}

} // namespace
} // namespace sudokucam::formats
