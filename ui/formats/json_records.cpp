#include "formats/json_records.h"

#include "formats/choice_names.h"
#include "formats/gnome_game.h"
#include "notation/cell_string.h"
#include "notation/plain_symbol.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <climits>

namespace sudokucam::formats {
namespace {

using notation::TextFault;
using notation::TextItem;

/// Thrown and caught only in this file.
struct FaultyRecord {
    TextFault fault;
};

/// Type-checked access to the fields of one record. An absent or null field reads as empty.
class Fields {
public:
    explicit Fields(QJsonObject record) : record_(std::move(record)) {}

    [[nodiscard]] bool has(const char* field) const {
        return record_.contains(field) && !record_[field].isNull();
    }

    static void require(bool holds, const char* field) {
        if (!holds) {
            throw FaultyRecord{{.kind = TextFault::Kind::badField, .field = field}};
        }
    }

    static int wholeNumber(const QJsonValue& value, const char* field) {
        require(value.toInt(INT_MIN) != INT_MIN, field);
        return value.toInt();
    }

    [[nodiscard]] int number(const char* field) const { return wholeNumber(record_[field], field); }

    [[nodiscard]] std::string text(const char* field) const {
        require(!has(field) || record_[field].isString(), field);
        std::string symbols;
        for (const QChar character : record_[field].toString()) {
            symbols += notation::plainSymbol(character.unicode());
        }
        return symbols;
    }

    [[nodiscard]] bool flag(const char* field) const {
        require(!has(field) || record_[field].isBool(), field);
        return record_[field].toBool();
    }

    [[nodiscard]] QJsonArray array(const char* field) const {
        require(!has(field) || record_[field].isArray(), field);
        return record_[field].toArray();
    }

private:
    QJsonObject record_;
};

std::vector<puzzle::LayoutPlan::CagePlan> cagesOf(const Fields& fields) {
    std::vector<puzzle::LayoutPlan::CagePlan> cages;
    for (const QJsonValue cage : fields.array("cages")) {
        Fields::require(cage["cells"].isArray(), "cages");
        cages.push_back({Fields::wholeNumber(cage["sum"], "cages"), {}});
        for (const QJsonValue cell : cage["cells"].toArray()) {
            cages.back().cells.push_back(Fields::wholeNumber(cell, "cages"));
        }
    }
    return cages;
}

puzzle::LayoutPlan planOf(const Fields& fields) {
    const std::string clues = fields.text("clues");
    const std::optional<int> side =
        fields.has("size") ? fields.number("size") : notation::sideForCells(clues.size());
    if (!side) {
        throw FaultyRecord{{TextFault::Kind::noSquare, std::ssize(clues)}};
    }
    puzzle::LayoutPlan plan{*side,
                            *side == puzzle::kLargestSide ? puzzle::Rules::samurai : puzzle::Rules::classic,
                            fields.text("regions"), cagesOf(fields)};
    Fields::require(!fields.has("rules") ||
                        readChoice(QString::fromStdString(fields.text("rules")), kRulesNames, plan.rules),
                    "rules");
    plan.hasDiagonals = fields.flag("diagonals");
    plan.hasWindows = fields.flag("windows");
    // The clues alone may hold neither a 0 nor a G, so the entries and the solution are checked too. A killer
    // always counts from 1.
    const std::string solution = fields.text("solution");
    plan.countsFromZero =
        plan.cages.empty() && (notation::countsFromZero(clues + fields.text("entries"), *side) ||
                               notation::countsFromZero(solution, *side));
    return plan;
}

void readEntries(const Fields& fields, const puzzle::Layout& layout, notation::Progress& progress) {
    if (!fields.has("entries")) {
        return;
    }
    const std::string stated = fields.text("entries");
    if (std::optional<TextFault> fault = notation::faultInCellString(stated, layout)) {
        fault->field = "entries";
        throw FaultyRecord{*fault};
    }
    for (const puzzle::Cell cell : layout.cells()) {
        const char symbol = stated[cell.number(layout.side())];
        progress.entries[cell] = notation::digitFor(symbol, layout).value_or(puzzle::Digit());
        progress.hasIllegibleEntry[cell] = symbol == '?';
    }
}

void readNotes(const Fields& fields, const puzzle::Layout& layout, notation::Progress& progress) {
    const QJsonArray stated = fields.array("notes");
    Fields::require(stated.isEmpty() || stated.size() == progress.notes.size(), "notes");
    for (int number = 0; const QJsonValue value : stated) {
        const puzzle::Cell cell = puzzle::Cell::numbered(number++, layout.side());
        Fields::require(value.isString(), "notes");
        progress.hasIllegibleNotes[cell] = value == "?";
        for (const char symbol : value == "?" ? "" : value.toString().toStdString()) {
            const std::optional<puzzle::Digit> digit = notation::digitFor(symbol, layout);
            Fields::require(digit.has_value(), "notes");
            progress.notes[cell] = progress.notes[cell] | puzzle::DigitSet(digit.value());
        }
    }
}

puzzle::Candidates struckOf(const Fields& fields, const puzzle::Layout& layout) {
    puzzle::Candidates struck(layout.side());
    for (const QJsonValue pair : fields.array("struck")) {
        const int number = Fields::wholeNumber(pair[0], "struck");
        const int digit = Fields::wholeNumber(pair[1], "struck");
        Fields::require(pair.toArray().size() == 2 && number >= 0 && number < struck.size() &&
                            digit >= layout.lowestNumber() &&
                            digit < layout.lowestNumber() + layout.digitCount(),
                        "struck");
        const puzzle::Cell cell = puzzle::Cell::numbered(number, layout.side());
        Fields::require(layout.has(cell), "struck");
        struck[cell] = struck[cell] | puzzle::DigitSet(puzzle::Digit(digit - layout.lowestNumber() + 1));
    }
    return struck;
}

TextItem itemOfRecord(const QJsonValue& record, std::int64_t line) {
    if (!record["clues"].isString()) {
        return {line, std::nullopt, {TextFault::Kind::noClues}};
    }
    try {
        const Fields fields(record.toObject());
        TextItem item = notation::itemOfCellString(fields.text("clues"), planOf(fields), line);
        if (const std::optional<puzzle::Layout> layout = item.layout) {
            notation::Progress& progress = item.progress.emplace(layout->side());
            readEntries(fields, *layout, progress);
            readNotes(fields, *layout, progress);
            progress.struck = struckOf(fields, *layout);
            item.isUncertain = record["status"] == "uncertain";
            item.areRulesOpen = !fields.has("size") && !fields.has("rules") && !fields.has("regions") &&
                                layout->rules() == puzzle::Rules::classic;
            if (item.areRulesOpen && *layout == puzzle::Layout::classic()) {
                item.layout.reset();
            }
        }
        return item;
    } catch (const FaultyRecord& faulty) {
        return {line, std::nullopt, faulty.fault};
    }
}

} // namespace

std::vector<TextItem> readJsonRecords(std::string_view text, std::int64_t line) {
    if (text.size() > kLongestRecord) {
        return {{line, std::nullopt, {.kind = TextFault::Kind::tooLong, .wanted = kLongestRecord}}};
    }
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(QByteArray(text.data(), std::ssize(text)), &error);
    if (error.error != QJsonParseError::NoError) {
        return {{line, std::nullopt, {TextFault::Kind::jsonMalformed, std::max(error.offset, 1)}}};
    }
    if (document["cells"].isArray() && document["clues"].isUndefined()) {
        return {readGnomeGame(document["cells"].toArray(), line)};
    }
    const QJsonArray records = document.isArray()              ? document.array()
                               : document["puzzles"].isArray() ? document["puzzles"].toArray()
                                                               : QJsonArray{document.object()};
    std::vector<TextItem> items;
    for (const QJsonValue record : records) {
        items.push_back(itemOfRecord(record, line));
    }
    return items;
}

JsonFields recordFields(const notation::PlayedPuzzle& game) {
    const puzzle::Layout& layout = game.layout;
    const notation::Progress& progress = game.progress;
    std::string entries = toString(progress.entries, layout);
    for (const puzzle::Cell cell : layout.cells()) {
        char& symbol = entries[cell.number(layout.side())];
        symbol = progress.hasIllegibleEntry[cell] ? '?' : symbol;
    }
    const auto notesOf = [&](puzzle::Cell cell) {
        return '"' +
               (progress.hasIllegibleNotes[cell] ? "?" : notation::toString(progress.notes[cell], layout)) +
               '"';
    };
    return {{"size", std::to_string(layout.side())},
            {"rules", jsonString(nameOf(layout.rules(), kRulesNames))},
            {"clues", jsonString(toString(game.clues, layout))},
            {"regions", jsonRegions(layout)},
            {"cages", jsonCages(layout)},
            {"diagonals", jsonHas(layout, puzzle::House::Kind::diagonal)},
            {"windows", jsonHas(layout, puzzle::House::Kind::window)},
            {"entries", jsonString(entries)},
            {"notes", jsonArray(progress.notes.cells(), notesOf)},
            {"struck", jsonCandidates(progress.struck, layout)}};
}

std::string jsonSuggestedRules(bool suggestsDiagonals) {
    return suggestsDiagonals ? jsonString(nameOf(puzzle::Rules::diagonal, kRulesNames)) : "null";
}

std::string jsonHas(const puzzle::Layout& layout, puzzle::House::Kind kind) {
    return layout.has(kind) ? "true" : "false";
}

std::string jsonRegions(const puzzle::Layout& layout) {
    const std::optional<std::string> regions = puzzle::regionLetters(layout);
    return regions ? jsonString(*regions) : "null";
}

std::string jsonCages(const puzzle::Layout& layout) {
    return jsonArray(layout.cages(), [&](const puzzle::Cage& cage) {
        return jsonObject({{"sum", std::to_string(cage.sum)}, {"cells", jsonCells(cage.cells, layout)}});
    });
}

std::string jsonCells(const std::vector<puzzle::Cell>& cells, const puzzle::Layout& layout) {
    return jsonArray(cells, [&](puzzle::Cell cell) { return std::to_string(cell.number(layout.side())); });
}

std::string jsonCandidates(const puzzle::Candidates& candidates, const puzzle::Layout& layout) {
    std::vector<std::array<int, 2>> pairs;
    for (const puzzle::Cell cell : layout.cells()) {
        for (const puzzle::Digit digit : candidates[cell]) {
            pairs.push_back({cell.number(layout.side()), layout.lowestNumber() + digit.value() - 1});
        }
    }
    return jsonArray(pairs, [](const auto& pair) {
        return jsonArray(pair, [](int number) { return std::to_string(number); });
    });
}

} // namespace sudokucam::formats
