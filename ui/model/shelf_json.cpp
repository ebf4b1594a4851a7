#include "model/choice_names.h"
#include "model/shelf.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace sudokucam::model {
namespace {

using puzzle::Cell;
using puzzle::Digit;

/// Raise it when a key changes its meaning. A new key needs no new version.
constexpr int kShelfFormat = 1;

// A value for each cell is one string, with a word for each cell. `.` is the default of every kind.

QString wordFor(Digit digit) {
    return digit.isBlank() ? QStringLiteral(".") : QString::number(digit.value());
}

QString wordFor(bool flag) {
    return flag ? QStringLiteral("x") : QStringLiteral(".");
}

QString wordFor(std::optional<Digit> correction) {
    return correction ? QString::number(correction->value()) : QStringLiteral(".");
}

QString wordFor(puzzle::DigitSet digits) {
    QString word;
    for (const Digit digit : digits.digits()) {
        word += wordFor(digit);
    }
    return word.isEmpty() ? QStringLiteral(".") : word;
}

void parseWord(const QString& word, Digit& digit) {
    digit = Digit(std::clamp(word.toInt(), 0, puzzle::kSide));
}

void parseWord(const QString& word, bool& flag) {
    flag = word == 'x';
}

void parseWord(const QString& word, std::optional<Digit>& correction) {
    if (word != '.') {
        parseWord(word, correction.emplace());
    }
}

void parseWord(const QString& word, puzzle::DigitSet& digits) {
    for (int value = 1; value <= puzzle::kSide; ++value) {
        digits = word.contains(QString::number(value)) ? digits | puzzle::DigitSet(Digit(value)) : digits;
    }
}

template <typename Value>
QString cellsToJson(const puzzle::PerCell<Value>& values) {
    QStringList words;
    for (const Value& value : values) {
        words << wordFor(value);
    }
    return words.join(' ');
}

/// Whatever does not write back the same is damaged.
template <typename Value>
bool cellsFromJson(const QJsonValue& json, puzzle::PerCell<Value>& values) {
    const QStringList words = json.toString().split(' ');
    for (const Cell cell : puzzle::kAllCells) {
        parseWord(words.value(cell.index()), values[cell]);
    }
    return cellsToJson(values) == json.toString();
}

QJsonObject sheetToJson(const Worksheet& sheet) {
    return {{"begun", sheet.begun.toUTC().toString(Qt::ISODateWithMs)},
            {"origin", nameOf(sheet.origin, kOriginNames)},
            {"standing", nameOf(sheet.standing, kStandingNames)},
            {"scannedRules", nameOf(sheet.scannedRules, kRulesNames)},
            {"given", cellsToJson(sheet.given)},
            {"corrections", cellsToJson(sheet.corrections)},
            {"doubtful", cellsToJson(sheet.doubtful)},
            {"written", cellsToJson(sheet.written)},
            {"entries", cellsToJson(sheet.entries)},
            {"revealed", cellsToJson(sheet.revealed)},
            {"struck", cellsToJson(sheet.struck)}};
}

bool sheetFromJson(const QJsonValue& json, Worksheet& sheet) {
    sheet.begun = QDateTime::fromString(json["begun"].toString(), Qt::ISODateWithMs);
    return readChoice(json["origin"].toString(), kOriginNames, sheet.origin) &&
           readChoice(json["standing"].toString(), kStandingNames, sheet.standing) &&
           readChoice(json["scannedRules"].toString(), kRulesNames, sheet.scannedRules) &&
           cellsFromJson(json["given"], sheet.given) &&
           cellsFromJson(json["corrections"], sheet.corrections) &&
           cellsFromJson(json["doubtful"], sheet.doubtful) && cellsFromJson(json["written"], sheet.written) &&
           cellsFromJson(json["entries"], sheet.entries) && cellsFromJson(json["revealed"], sheet.revealed) &&
           cellsFromJson(json["struck"], sheet.struck);
}

} // namespace

QByteArray toJson(const Shelf& shelf) {
    QJsonArray recent;
    for (const Worksheet& sheet : shelf.recent) {
        recent << sheetToJson(sheet);
    }
    return QJsonDocument({{"format", kShelfFormat}, {"board", sheetToJson(shelf.board)}, {"recent", recent}})
        .toJson();
}

std::optional<Shelf> shelfFromJson(const QByteArray& json) {
    const QJsonObject root = QJsonDocument::fromJson(json).object();
    Shelf shelf;
    bool isWhole = root["format"].toInt() == kShelfFormat && root["recent"].isArray() &&
                   sheetFromJson(root["board"], shelf.board);
    const QJsonArray recent = root["recent"].toArray();
    for (const QJsonValue entry : recent) {
        Worksheet& sheet = shelf.recent.emplace_back();
        sheet.serial = static_cast<Serial>(shelf.recent.size());
        isWhole = isWhole && sheetFromJson(entry, sheet);
    }
    return isWhole ? std::optional(std::move(shelf)) : std::nullopt;
}

} // namespace sudokucam::model
