#include "formats/choice_names.h"
#include "formats/json_records.h"
#include "game/saved_games.h"
#include "puzzle/layout_plan.h"
#include "solve/solver.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <QCryptographicHash>
#include <QtEndian>
#include <algorithm>

namespace sudokucam::game {
namespace {

using puzzle::Cell;
using puzzle::Digit;

/// Raise it when a key changes its meaning. A new key needs no new version.
constexpr int kSavedGamesFormat = 1;
constexpr int kIdBase = 16;
constexpr int kMarkBase = puzzle::kMostDigits + 1; // so that each mark is one character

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
        word += QString::number(digit.value(), kMarkBase);
    }
    return word.isEmpty() ? QStringLiteral(".") : word;
}

QString wordFor(std::optional<puzzle::DigitSet> digits) {
    return digits && digits->isEmpty() ? QStringLiteral("0") : wordFor(digits.value_or(puzzle::DigitSet()));
}

void parseWord(const QString& word, Digit& digit) {
    digit = Digit(std::clamp(word.toInt(), 0, puzzle::kMostDigits));
}

void parseWord(const QString& word, bool& flag) {
    flag = word == 'x';
}

void parseWord(const QString& word, puzzle::DigitSet& digits) {
    for (int value = 1; value <= puzzle::kMostDigits; ++value) {
        digits = word.contains(QString::number(value, kMarkBase)) ? digits | puzzle::DigitSet(Digit(value))
                                                                  : digits;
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

/// A plain 9x9 goes by the name of its rules.
QJsonValue layoutToJson(const puzzle::Layout& layout) {
    if (solve::hasFastSolver(layout)) {
        return formats::nameOf(layout.rules(), formats::kRulesNames);
    }
    const puzzle::LayoutPlan plan = puzzle::planOf(layout);
    return QJsonObject{
        {"size", plan.side},
        {"rules", formats::nameOf(plan.rules, formats::kRulesNames)},
        {"regions", QString::fromStdString(plan.regions)},
        {"cages", QJsonDocument::fromJson(QByteArray::fromStdString(formats::jsonCages(layout))).array()},
        {"countsFromZero", plan.countsFromZero},
        {"diagonals", plan.hasDiagonals},
        {"windows", plan.hasWindows}};
}

QJsonObject gameToJson(const Game& game) {
    return {{"id", QString::number(static_cast<quint64>(game.id), kIdBase)},
            {"begun", game.begun.toUTC().toString(Qt::ISODateWithMs)},
            {"origin", formats::nameOf(game.origin, formats::kOriginNames)},
            {"standing", formats::nameOf(game.trust, formats::kTrustNames)},
            {"scannedRules", layoutToJson(game.givenLayout)},
            {"editedRules", game.editedLayout ? layoutToJson(*game.editedLayout) : QJsonValue()},
            {"pageSuggestsDiagonals", game.pageSuggestsDiagonals},
            {"declinedDiagonals", game.declinedDiagonals},
            {"given", cellsToJson(game.given)},
            {"corrections", cellsToJson(game.corrections)},
            {"doubtful", cellsToJson(game.doubtful)},
            {"written", cellsToJson(game.written)},
            {"lastLegible", cellsToJson(game.lastLegible)},
            {"paperEntries", cellsToJson(game.paperEntries)},
            {"paperNotes", cellsToJson(game.paperNotes)},
            {"entries", cellsToJson(game.entries)},
            {"transcribed", cellsToJson(game.transcribed)},
            {"erased", cellsToJson(game.erased)},
            {"notes", cellsToJson(game.notes)},
            {"notesAreComplete", game.notesAreComplete ? QJsonValue(*game.notesAreComplete) : QJsonValue()},
            {"revealed", cellsToJson(game.revealed)},
            {"struck", cellsToJson(game.struck)}};
}

std::optional<puzzle::Layout> layoutFromJson(const QJsonValue& json) {
    puzzle::LayoutPlan plan{json["size"].toInt(puzzle::kClassicSide),
                            {},
                            json["regions"].toString().toStdString(),
                            {},
                            json["countsFromZero"].toBool(),
                            json["diagonals"].toBool(),
                            json["windows"].toBool()};
    const QJsonArray cages = json["cages"].toArray();
    for (const QJsonValue cage : cages) {
        const QJsonArray cells = cage["cells"].toArray();
        plan.cages.push_back({cage["sum"].toInt(), {}});
        std::transform(cells.begin(), cells.end(), std::back_inserter(plan.cages.back().cells),
                       [](const QJsonValue& cell) { return cell.toInt(-1); });
    }
    const bool isNamed =
        formats::readChoice(json.toString(json["rules"].toString()), formats::kRulesNames, plan.rules);
    return isNamed && !puzzle::findFault(plan) ? std::optional(puzzle::makeLayout(plan)) : std::nullopt;
}

bool hasOnlyItsDigits(const Game& game) {
    const puzzle::DigitSet all = puzzle::DigitSet::upTo(game.layout().digitCount());
    return std::ranges::all_of(game.given.cells(), [&](Cell cell) {
        puzzle::DigitSet used = game.notesIn(cell) | game.paperNotes[cell] | game.struck[cell];
        for (const Digit digit : {game.given[cell], game.corrections[cell].value_or(Digit()),
                                  game.entries[cell], game.paperEntries[cell], game.lastLegible[cell]}) {
            used = used | puzzle::DigitSet(digit);
        }
        return (used - all).isEmpty();
    });
}

bool gameFromJson(const QJsonValue& json, Game& game) {
    const std::optional<puzzle::Layout> layout = layoutFromJson(json["scannedRules"]);
    const std::optional<puzzle::Layout> edited = layoutFromJson(json["editedRules"]);
    const bool isEdited = !json["editedRules"].isUndefined() && !json["editedRules"].isNull();
    if (!layout || (isEdited && (!edited || edited->side() != layout->side()))) {
        return false;
    }
    game = Game(*layout);
    game.editedLayout = edited;
    game.pageSuggestsDiagonals = json["pageSuggestsDiagonals"].toBool();
    game.declinedDiagonals = json["declinedDiagonals"].toBool();
    // Older files lack the keys that are read so.
    const auto ifPresent = [&](const char* key, auto& values) {
        return json[key].isUndefined() || cellsFromJson(json[key], values);
    };
    if (json["notesAreComplete"].isBool()) {
        game.notesAreComplete = json["notesAreComplete"].toBool();
    }
    game.begun = QDateTime::fromString(json["begun"].toString(), Qt::ISODateWithMs);
    return formats::readChoice(json["origin"].toString(), formats::kOriginNames, game.origin) &&
           formats::readChoice(json["standing"].toString(), formats::kTrustNames, game.trust) &&
           cellsFromJson(json["given"], game.given) && cellsFromJson(json["corrections"], game.corrections) &&
           cellsFromJson(json["doubtful"], game.doubtful) && cellsFromJson(json["written"], game.written) &&
           cellsFromJson(json["entries"], game.entries) && cellsFromJson(json["revealed"], game.revealed) &&
           cellsFromJson(json["struck"], game.struck) && ifPresent("paperEntries", game.paperEntries) &&
           ifPresent("lastLegible", game.lastLegible) && ifPresent("paperNotes", game.paperNotes) &&
           ifPresent("erased", game.erased) && ifPresent("notes", game.notes) &&
           ifPresent("transcribed", game.transcribed) && hasOnlyItsDigits(game);
}

/// A game without an id is from a version that assumed the diagonal rule where a page needed it, and took any
/// digit typed over an illegible entry for that entry. Its id is made so that every window arrives at the
/// same.
void migrate(const QJsonValue& json, int place, Game& game) {
    const QByteArray text = QJsonDocument(json.toObject()).toJson() + QByteArray::number(place);
    game.id =
        GameId{qFromBigEndian<quint64>(QCryptographicHash::hash(text, QCryptographicHash::Sha1).constData())};
    if (game.origin == Origin::scanned && game.trust == Trust::settled &&
        game.layout() == puzzle::Layout::diagonal() && !game.editedLayout &&
        solve::solve(game.clues(), {}).outcome == solve::Outcome::multiple &&
        solve::needsDiagonals(game.clues(), {})) {
        game.givenLayout = {};
        game.pageSuggestsDiagonals = true;
    }
    for (const Cell cell : game.entries.cells()) {
        game.transcribed[cell] =
            !game.entries[cell].isBlank() && game.written[cell] && game.paperEntries[cell].isBlank();
    }
}

/// `place` counts the file's games.
bool readGame(const QJsonValue& json, int place, Game& game) {
    bool isWhole = gameFromJson(json, game);
    if (isWhole && json["id"].isUndefined()) {
        migrate(json, place, game);
    } else if (isWhole) {
        game.id = GameId{json["id"].toString().toULongLong(&isWhole, kIdBase)};
    }
    return isWhole;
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
                   readGame(root["board"], 0, games.board);
    const QJsonArray recent = root["recent"].toArray();
    for (const QJsonValue entry : recent) {
        Game& game = games.recent.emplace_back();
        isWhole = isWhole && readGame(entry, static_cast<int>(games.recent.size()), game);
    }
    return isWhole ? std::optional(std::move(games)) : std::nullopt;
}

} // namespace sudokucam::game
