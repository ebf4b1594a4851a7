#include "formats/format_table.h"

#include "formats/json_lines.h"
#include "formats/json_records.h"
#include "formats/xml_games.h"
#include "notation/candidate_line.h"
#include "notation/game_grids.h"
#include "notation/gnome_share.h"
#include "notation/hodoku_line.h"
#include "notation/links.h"
#include "notation/sadman.h"
#include "notation/text_writer.h"

#include <QCoreApplication>

namespace sudokucam::formats {
namespace {

using notation::TextFormat;

template <std::optional<notation::TextItem> (*Read)(notation::Lines&)>
std::optional<Items> oneGame(notation::Lines& lines) {
    std::optional<notation::TextItem> item = Read(lines);
    return item ? std::optional(Items{std::move(*item)}) : std::nullopt;
}

template <std::optional<notation::TextItem> (*Read)(const notation::Line&)>
std::optional<Items> oneLine(notation::Lines& lines) {
    std::optional<notation::TextItem> item = Read(*lines.ahead());
    lines.drop(item ? 1 : 0);
    return item ? std::optional(Items{std::move(*item)}) : std::nullopt;
}

template <TextFormat Form>
std::string cluesAs(const notation::PlayedPuzzle& game) {
    return notation::toText(game.clues, Form);
}

std::string asRecord(const notation::PlayedPuzzle& game) {
    return jsonObject(recordFields(game)) + '\n';
}

/// Readers are tried in this order.
constexpr std::array kFormats{
    Format{QT_TRANSLATE_NOOP("Format", "Nine rows"), "sdk", nullptr, cluesAs<TextFormat::sdk>, true},
    Format{QT_TRANSLATE_NOOP("Format", "Simple Sudoku"), "ss", nullptr, cluesAs<TextFormat::ss>, true},
    Format{QT_TRANSLATE_NOOP("Format", "One line"), "sdm", nullptr, cluesAs<TextFormat::sdm>, true},
    Format{QT_TRANSLATE_NOOP("Format", "Spreadsheet"), "csv tsv"},
    Format{QT_TRANSLATE_NOOP("Format", "SudokuCam JSON"), "json jsonl", readJsonLines, asRecord, false, true},
    Format{QT_TRANSLATE_NOOP("Format", "OpenSudoku"), "opensudoku", nullptr, toOpenSudoku},
    Format{QT_TRANSLATE_NOOP("Format", "HoDoKu line"), "txt hodoku", oneLine<notation::readHodokuLine>,
           notation::toHodokuLine},
    Format{QT_TRANSLATE_NOOP("Format", "Pencil-mark grid"), "txt sdx", oneGame<notation::readGameGrids>,
           notation::toGameGrids},
    Format{QT_TRANSLATE_NOOP("Format", "729 candidates"), "", oneLine<notation::readCandidateLine>},
    Format{QT_TRANSLATE_NOOP("Format", "SadMan"), "", notation::readSadman},
    Format{QT_TRANSLATE_NOOP("Format", "KSudoku"), "xml ksudoku"},
    Format{QT_TRANSLATE_NOOP("Format", "GNOME Sudoku"), "skp save", oneLine<notation::readGnomeShare>},
    Format{QT_TRANSLATE_NOOP("Format", "Link to sudokuexchange.com"), "", oneLine<notation::readLink>,
           notation::toSudokuExchangeLink},
    Format{QT_TRANSLATE_NOOP("Format", "Link to sudokuwiki.org"), "", oneLine<notation::readLink>,
           notation::toSudokuWikiLink}};

} // namespace

std::span<const Format> allFormats() {
    return kFormats;
}

QString titleOf(const Format& format) {
    return QCoreApplication::translate("Format", format.title);
}

QStringList suffixesOf(const Format& format) {
    return QString::fromLatin1(format.suffixes).split(' ', Qt::SkipEmptyParts);
}

} // namespace sudokucam::formats
