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

// A PerCell is stored as one string, with a word for each cell. `.` is the default value of every type.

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

/// False if the text is damaged, which shows in a failed round trip.
template <typename Value>
bool cellsFromJson(const QJsonValue& json, puzzle::PerCell<Value>& values) {
    const QStringList words = json.toString().split(' ');
    for (const Cell cell : values.cells()) {
        parseWord(words.value(cell.number(values.side())), values[cell]);
    }
    return cellsToJson(values) == json.toString();
}

/// A plain 9x9 is stored as just the name of its rules.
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

QJsonValue wallsToJson(const std::optional<puzzle::Walls>& walls) {
    return walls ? QJsonObject{{"right", cellsToJson(walls->right)}, {"below", cellsToJson(walls->below)}}
                 : QJsonValue();
}

bool wallsFromJson(const QJsonValue& json, int side, std::optional<puzzle::Walls>& walls) {
    if (!json.isObject()) {
        return true;
    }
    puzzle::Walls& read = walls.emplace(side);
    return side != puzzle::kLargestSide && cellsFromJson(json["right"], read.right) &&
           cellsFromJson(json["below"], read.below);
}

QJsonObject gameToJson(const Game& game) {
    return {{"id", QString::number(static_cast<quint64>(game.id), kIdBase)},
            {"begun", game.begun.toUTC().toString(Qt::ISODateWithMs)},
            {"origin", formats::nameOf(game.origin, formats::kOriginNames)},
            {"standing", formats::nameOf(game.trust, formats::kTrustNames)},
            {"scannedRules", layoutToJson(game.paper.layout)},
            {"editedRules", game.user.layout ? layoutToJson(*game.user.layout) : QJsonValue()},
            {"pageSuggestsDiagonals", game.paper.suggestsDiagonals},
            {"declinedDiagonals", game.user.declinedDiagonals},
            {"writesNumbers", game.paper.layout.writesNumbers()},
            {"scannedWalls", wallsToJson(game.paper.walls)},
            {"editedWalls", wallsToJson(game.user.walls)},
            {"doubtfulCages", cellsToJson(game.paper.doubtfulCages)},
            {"unseen", cellsToJson(game.paper.unseen)},
            {"given", cellsToJson(game.paper.clues)},
            {"corrections", cellsToJson(game.user.clues)},
            {"doubtful", cellsToJson(game.paper.doubtful)},
            {"written", cellsToJson(game.paper.written)},
            {"lastLegible", cellsToJson(game.paper.lastLegible)},
            {"paperEntries", cellsToJson(game.paper.entries)},
            {"paperNotes", cellsToJson(game.paper.notes)},
            {"entries", cellsToJson(game.user.entries)},
            {"transcribed", cellsToJson(game.user.transcribed)},
            {"erasedEntries", cellsToJson(game.user.erased)},
            {"notes", cellsToJson(game.user.notes)},
            {"notesAreComplete",
             game.user.notesAreComplete ? QJsonValue(*game.user.notesAreComplete) : QJsonValue()},
            {"revealed", cellsToJson(game.user.revealed)},
            {"struck", cellsToJson(game.user.struck)}};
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
    return std::ranges::all_of(game.paper.clues.cells(), [&](Cell cell) {
        puzzle::DigitSet used = game.notesIn(cell) | game.paper.notes[cell] | game.user.struck[cell];
        for (const Digit digit : {game.paper.clues[cell], game.user.clues[cell].value_or(Digit()),
                                  game.user.entries[cell], game.paper.entries[cell],
                                  game.paper.lastLegible[cell], game.user.erased[cell].value_or(Digit())}) {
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
    game = Game(layout->writingNumbers(json["writesNumbers"].toBool()));
    game.user.layout = edited;
    game.paper.suggestsDiagonals = json["pageSuggestsDiagonals"].toBool();
    game.user.declinedDiagonals = json["declinedDiagonals"].toBool();
    // For keys that older files lack.
    const auto ifPresent = [&](const char* key, auto& values) {
        return json[key].isUndefined() || cellsFromJson(json[key], values);
    };
    if (json["notesAreComplete"].isBool()) {
        game.user.notesAreComplete = json["notesAreComplete"].toBool();
    }
    game.begun = QDateTime::fromString(json["begun"].toString(), Qt::ISODateWithMs);
    return formats::readChoice(json["origin"].toString(), formats::kOriginNames, game.origin) &&
           formats::readChoice(json["standing"].toString(), formats::kTrustNames, game.trust) &&
           cellsFromJson(json["given"], game.paper.clues) &&
           cellsFromJson(json["corrections"], game.user.clues) &&
           cellsFromJson(json["doubtful"], game.paper.doubtful) &&
           cellsFromJson(json["written"], game.paper.written) &&
           cellsFromJson(json["entries"], game.user.entries) &&
           cellsFromJson(json["revealed"], game.user.revealed) &&
           cellsFromJson(json["struck"], game.user.struck) && ifPresent("paperEntries", game.paper.entries) &&
           ifPresent("lastLegible", game.paper.lastLegible) && ifPresent("paperNotes", game.paper.notes) &&
           ifPresent("erasedEntries", game.user.erased) &&
           ifPresent("doubtfulCages", game.paper.doubtfulCages) && ifPresent("unseen", game.paper.unseen) &&
           wallsFromJson(json["scannedWalls"], game.side(), game.paper.walls) &&
           wallsFromJson(json["editedWalls"], game.side(), game.user.walls) &&
           ifPresent("notes", game.user.notes) && ifPresent("transcribed", game.user.transcribed) &&
           hasOnlyItsDigits(game);
}

/// Upgrades a game without an id. The version that wrote it assumed the diagonal rule where a page needed it,
/// and took any digit typed over an illegible entry as a transcription. The new id is a hash, so that every
/// window derives the same one.
void migrate(const QJsonValue& json, int place, Game& game) {
    const QByteArray text = QJsonDocument(json.toObject()).toJson() + QByteArray::number(place);
    game.id =
        GameId{qFromBigEndian<quint64>(QCryptographicHash::hash(text, QCryptographicHash::Sha1).constData())};
    if (game.origin == Origin::scanned && game.trust == Trust::settled &&
        game.layout() == puzzle::Layout::diagonal() && !game.user.layout &&
        solve::solve(game.clues(), {}).outcome == solve::Outcome::multiple &&
        solve::needsDiagonals(game.clues(), {})) {
        game.paper.layout = {};
        game.paper.suggestsDiagonals = true;
    }
    for (const Cell cell : game.user.entries.cells()) {
        game.user.transcribed[cell] = !game.user.entries[cell].isBlank() && game.paper.written[cell] &&
                                      game.paper.entries[cell].isBlank();
    }
}

/// Earlier versions stored typed clues as the paper's, and an erased entry as just a flag.
bool migrateUserWork(const QJsonValue& json, Game& game) {
    puzzle::PerCell<bool> erased(game.side());
    if (!json["erased"].isUndefined() && !cellsFromJson(json["erased"], erased)) {
        return false;
    }
    for (const Cell cell : erased.cells()) {
        if (erased[cell]) {
            game.user.erased[cell] = game.paper.lastLegible[cell];
        }
        if (game.origin == Origin::typed && !game.paper.clues[cell].isBlank()) {
            game.user.clues[cell] = std::exchange(game.paper.clues[cell], Digit());
        }
    }
    return true;
}

/// `place` is the game's index in the file.
bool readGame(const QJsonValue& json, int place, Game& game) {
    bool isValid = gameFromJson(json, game) && migrateUserWork(json, game);
    if (isValid && json["id"].isUndefined()) {
        migrate(json, place, game);
    } else if (isValid) {
        game.id = GameId{json["id"].toString().toULongLong(&isValid, kIdBase)};
    }
    return isValid;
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
    bool isValid = root["format"].toInt() == kSavedGamesFormat && root["recent"].isArray() &&
                   readGame(root["board"], 0, games.board);
    const QJsonArray recent = root["recent"].toArray();
    for (const QJsonValue entry : recent) {
        Game& game = games.recent.emplace_back();
        isValid = isValid && readGame(entry, static_cast<int>(games.recent.size()), game);
    }
    return isValid ? std::optional(std::move(games)) : std::nullopt;
}

} // namespace sudokucam::game
