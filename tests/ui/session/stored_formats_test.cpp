#include "game/game_model.h"
#include "session/settings_store.h"
#include "store/file_access.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <gtest/gtest.h>

namespace sudokucam::session {
namespace {

// Users have files like those in formats/. Add one for each new format, and never change the others.

using puzzle::Cell;
using puzzle::Digit;

QByteArray storedSample(const QString& name) {
    QFile file(SUDOKUCAM_FORMATS "/" + name);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly));
    return file.readAll();
}

TEST(StoredFormats, SettingsOfFormat1OpenWhole) {
    Settings expected;
    expected.layers = {overlay::Layer::houghSpace, overlay::Layer::ocrDigits, overlay::Layer::solution};
    expected.camera = {"/dev/video2", "Desk"};
    expected.cameras["Desk"] = {Mirror::off, true, QSize(1920, 1080)};
    expected.recognition = {scan::Finder::cells, digits::Reader::network, puzzle::RulesChoice::diagonal,
                            false};
    expected.mode = game::Mode::hint;
    expected.freezesOnSolving = true;
    expected.theme = Theme::dark;
    expected.windowGeometry = "geometry";
    expected.windowLayout = "layout";
    expected.openFolder = "/photos/数独";
    EXPECT_EQ(settingsFromJson(storedSample("settings-1.json")), expected);
}

TEST(StoredFormats, ABoardOfFormat1OpensWhole) {
    game::SavedGames expected;
    game::Game& scanned = expected.board;
    scanned.begun = QDateTime::fromSecsSinceEpoch(1'700'000'000);
    scanned.origin = game::Origin::scanned;
    scanned.trust = game::Trust::vouched;
    scanned.paper.layout = puzzle::Layout::diagonal();
    scanned.paper.clues[Cell(0, 0)] = Digit(5);
    scanned.user.clues[Cell(0, 0)] = Digit();
    scanned.user.clues[Cell(0, 1)] = Digit(6);
    scanned.paper.doubtful[Cell(0, 2)] = scanned.paper.written[Cell(0, 3)] =
        scanned.user.revealed[Cell(0, 5)] = true;
    scanned.user.entries[Cell(0, 4)] = Digit(7);
    scanned.user.struck[Cell(8, 8)] = puzzle::DigitSet(Digit(2)) | puzzle::DigitSet(Digit(9));

    game::Game& opened = expected.recent.emplace_back();
    opened.begun = scanned.begun.addSecs(-86400);
    opened.origin = game::Origin::opened;
    opened.trust = game::Trust::settled;
    opened.paper.clues[Cell(4, 4)] = Digit(1);
    const game::SavedGames read = game::savedGamesFromJson(storedSample("board-1.json")).value();
    scanned.id = read.board.id;
    opened.id = read.recent.at(0).id;
    EXPECT_NE(scanned.id, opened.id);
    EXPECT_TRUE(read == expected);
}

// Each release wrote its files after a Sudoku X was opened, another scanned, and both were played.
TEST(StoredFormats, AGameThatReliedOnTheAssumedRuleKeepsItsWorkAndAsksOnce) {
    for (const QString release : {"e65691d", "48b9f7b"}) {
        const QTemporaryDir folder;
        const QString path = folder.filePath("board.json");
        store::writeWholeFile(path, storedSample("board-" + release + ".json"));
        for (const bool isFirstRun : {true, false}) {
            game::GameModel model(path, puzzle::RulesChoice::automatic, game::Mode::hint);
            for (int turn = 0; turn < 2; ++turn) {
                EXPECT_EQ(model.boardState().asksAboutDiagonals, isFirstRun);
                model.replyOnDiagonals(true);
                EXPECT_EQ(model.boardState().layout, puzzle::Layout::diagonal());
                EXPECT_TRUE(model.boardState().position);
                EXPECT_EQ(model.game().user.entries[Cell(0, 1)], Digit(7));
                EXPECT_FALSE(model.game().user.revealed.isBlank());
                model.put(model.games().recent.at(0));
            }
        }
    }
}

TEST(StoredFormats, TheSettingsOfEachReleaseLoseNothingButSecrets) {
    for (const QString release : {"e65691d", "48b9f7b"}) {
        const QTemporaryDir folder;
        const QString path = folder.filePath("settings.json");
        const QByteArray stored = storedSample("settings-" + release + ".json");
        store::writeWholeFile(path, stored);
        const Settings settings = SettingsStore(path).current();
        EXPECT_EQ(settings.windowLayout.toBase64(),
                  QJsonDocument::fromJson(stored)["windowLayout"].toString());
        EXPECT_EQ(settings.networkAddress, stored.contains("hush") ? "http://127.0.0.1:8123" : "");
        QFile file(path);
        ASSERT_TRUE(file.open(QIODevice::ReadOnly));
#ifdef Q_OS_UNIX // on Windows, the user's folder keeps others out
        EXPECT_FALSE(file.permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
#endif
        const QByteArray now = file.readAll();
        EXPECT_FALSE(now.contains("hush"));
        EXPECT_EQ(settingsFromJson(now), settings);
    }
}

TEST(StoredFormats, EachChoiceOfRevealBecomesAMode) {
    using game::Mode;
    for (const auto& [reveal, mode] : {std::pair("everything", Mode::solve),
                                       {"mistakes", Mode::check},
                                       {"step", Mode::hint},
                                       {"clicked", Mode::hint}}) {
        EXPECT_EQ(settingsFromJson(QByteArray(R"({"format": 1, "reveal": "?"})").replace('?', reveal)).mode,
                  mode);
    }
}

TEST(StoredFormats, TypedCluesAndErasedEntriesOfAReleaseAreKept) {
    QJsonObject root = QJsonDocument::fromJson(storedSample("board-48b9f7b.json")).object();
    QJsonObject board = root["board"].toObject();
    const puzzle::Board clues =
        game::savedGamesFromJson(storedSample("board-48b9f7b.json")).value().board.clues();
    board["origin"] = "typed";
    board["erased"] = "x" + board["erased"].toString().mid(1);
    root["board"] = board;
    const game::SavedGames read = game::savedGamesFromJson(QJsonDocument(root).toJson()).value();
    EXPECT_EQ(read.board.clues(), clues);
    EXPECT_TRUE(read.board.isErased(Cell(0, 0)) && !read.board.isErased(Cell(0, 1)));
    EXPECT_TRUE(game::savedGamesFromJson(game::toJson(read)) == read);
}

} // namespace
} // namespace sudokucam::session
