#include "formats/json_records.h"

#include "formats/choice_names.h"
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

/// Thrown within this file alone.
struct FaultyRecord {
    TextFault fault;
};

/// The fields of one record, each checked for its form. One that is absent or null is empty.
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
    // The clues need not hold a 0 or a G. Sums count from 1.
    const std::string solution = fields.text("solution");
    plan.countsFromZero =
        plan.cages.empty() && (notation::countsFromZero(clues + fields.text("entries"), *side) ||
                               notation::countsFromZero(solution, *side));
    return plan;
}

std::string entriesOf(const Fields& fields, const puzzle::Layout& layout) {
    const std::string stated = fields.text("entries");
    std::string entries = toString(puzzle::Board(layout.side()), layout);
    if (!fields.has("entries")) {
        return entries;
    }
    if (std::optional<TextFault> fault = notation::faultInCellString(stated, layout)) {
        fault->field = "entries";
        throw FaultyRecord{*fault};
    }
    for (const puzzle::Cell cell : layout.cells()) {
        const char symbol = stated[cell.number(layout.side())];
        entries[cell.number(layout.side())] =
            symbol == '?' ? symbol
                          : layout.symbolOf(notation::digitFor(symbol, layout).value_or(puzzle::Digit()));
    }
    return entries;
}

puzzle::PerCell<std::string> notesOf(const Fields& fields, const puzzle::Layout& layout) {
    const QJsonArray stated = fields.array("notes");
    puzzle::PerCell<std::string> notes(layout.side());
    Fields::require(stated.isEmpty() || stated.size() == notes.size(), "notes");
    for (std::string* note = notes.begin(); const QJsonValue value : stated) {
        *note = value.toString().toUpper().toStdString();
        Fields::require(value.isString() &&
                            (*note == "?" || note->find_first_not_of(layout.symbols()) == std::string::npos),
                        "notes");
        ++note;
    }
    return notes;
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
            item.progress = {entriesOf(fields, *layout), notesOf(fields, *layout), struckOf(fields, *layout)};
            item.isUnsureScan = record["status"] == "uncertain" && fields.has("mesh");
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
        return {{line, std::nullopt, {.kind = TextFault::Kind::jsonTooLong, .wanted = kLongestRecord}}};
    }
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(QByteArray(text.data(), std::ssize(text)), &error);
    if (error.error != QJsonParseError::NoError) {
        return {{line, std::nullopt, {TextFault::Kind::jsonMalformed, std::max(error.offset, 1)}}};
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

} // namespace sudokucam::formats
