#include "formats/choice_names.h"
#include "game/saved_games.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace sudokucam::game {
namespace {

using puzzle::Cell;
using puzzle::Digit;

/// Raise it when a key changes its meaning. A new key needs no new version.
constexpr int kSavedGamesFormat = 1;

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

QString wordFor(std::optional<puzzle::DigitSet> digits) {
    return digits && digits->isEmpty() ? QStringLiteral("0") : wordFor(digits.value_or(puzzle::DigitSet()));
}

void parseWord(const QString& word, Digit& digit) {
    digit = Digit(std::clamp(word.toInt(), 0, puzzle::kClassicSide));
}

void parseWord(const QString& word, bool& flag) {
    flag = word == 'x';
}

void parseWord(const QString& word, puzzle::DigitSet& digits) {
    for (int value = 1; value <= puzzle::kClassicSide; ++value) {
        digits = word.contains(QString::number(value)) ? digits | puzzle::DigitSet(Digit(value)) : digits;
    }
}

template <typename Value>
void parseWord(const QString& word, std::optional<Value>& correction) {
    if (word != '.') {
        parseWord(word, correction.emplace());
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
    for (const Cell cell : values.cells()) {
        parseWord(words.value(cell.number(values.side())), values[cell]);
    }
    return cellsToJson(values) == json.toString();
}

QJsonObject gameToJson(const Game& game) {
    return {{"begun", game.begun.toUTC().toString(Qt::ISODateWithMs)},
            {"origin", formats::nameOf(game.origin, formats::kOriginNames)},
            {"standing", formats::nameOf(game.trust, formats::kTrustNames)},
            {"scannedRules", formats::nameOf(game.scannedLayout.rules(), formats::kRulesNames)},
            {"given", cellsToJson(game.given)},
            {"corrections", cellsToJson(game.corrections)},
            {"doubtful", cellsToJson(game.doubtful)},
            {"written", cellsToJson(game.written)},
            {"lastLegible", cellsToJson(game.lastLegible)},
            {"paperEntries", cellsToJson(game.paperEntries)},
            {"paperNotes", cellsToJson(game.paperNotes)},
            {"entries", cellsToJson(game.entries)},
            {"erased", cellsToJson(game.erased)},
            {"notes", cellsToJson(game.notes)},
            {"notesAreComplete", game.notesAreComplete ? QJsonValue(*game.notesAreComplete) : QJsonValue()},
            {"revealed", cellsToJson(game.revealed)},
            {"struck", cellsToJson(game.struck)}};
}

bool layoutFromJson(const QJsonValue& json, puzzle::Layout& layout) {
    layout = json == "diagonal" ? puzzle::Layout::diagonal() : puzzle::Layout::classic();
    return json == formats::nameOf(layout.rules(), formats::kRulesNames);
}

bool gameFromJson(const QJsonValue& json, Game& game) {
    // The first release wrote none of the keys that are read so.
    const auto ifPresent = [&](const char* key, auto& values) {
        return json[key].isUndefined() || cellsFromJson(json[key], values);
    };
    if (json["notesAreComplete"].isBool()) {
        game.notesAreComplete = json["notesAreComplete"].toBool();
    }
    game.begun = QDateTime::fromString(json["begun"].toString(), Qt::ISODateWithMs);
    return formats::readChoice(json["origin"].toString(), formats::kOriginNames, game.origin) &&
           formats::readChoice(json["standing"].toString(), formats::kTrustNames, game.trust) &&
           layoutFromJson(json["scannedRules"], game.scannedLayout) &&
           cellsFromJson(json["given"], game.given) && cellsFromJson(json["corrections"], game.corrections) &&
           cellsFromJson(json["doubtful"], game.doubtful) && cellsFromJson(json["written"], game.written) &&
           cellsFromJson(json["entries"], game.entries) && cellsFromJson(json["revealed"], game.revealed) &&
           cellsFromJson(json["struck"], game.struck) && ifPresent("paperEntries", game.paperEntries) &&
           ifPresent("lastLegible", game.lastLegible) && ifPresent("paperNotes", game.paperNotes) &&
           ifPresent("erased", game.erased) && ifPresent("notes", game.notes);
}

} // namespace

QByteArray toJson(const SavedGames& games) {
    QJsonArray recent;
    for (const Game& game : games.recent) {
        recent << gameToJson(game);
    }
    return QJsonDocument(
               {{"format", kSavedGamesFormat}, {"board", gameToJson(games.board)}, {"recent", recent}})
        .toJson();
}

std::optional<SavedGames> savedGamesFromJson(const QByteArray& json) {
    const QJsonObject root = QJsonDocument::fromJson(json).object();
    SavedGames games;
    bool isWhole = root["format"].toInt() == kSavedGamesFormat && root["recent"].isArray() &&
                   gameFromJson(root["board"], games.board);
    const QJsonArray recent = root["recent"].toArray();
    for (const QJsonValue entry : recent) {
        Game& game = games.recent.emplace_back();
        game.id = static_cast<GameId>(games.recent.size());
        isWhole = isWhole && gameFromJson(entry, game);
    }
    return isWhole ? std::optional(std::move(games)) : std::nullopt;
}

} // namespace sudokucam::game
