#include "game/saved_games.h"
#include "session/settings.h"

#include <QFile>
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
    expected.reveal = game::Reveal::nextStep;
    expected.freezesOnSolving = true;
    expected.theme = Theme::dark;
    expected.showsLegend = false;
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
    scanned.givenLayout = puzzle::Layout::diagonal();
    scanned.given[Cell(0, 0)] = Digit(5);
    scanned.corrections[Cell(0, 0)] = Digit();
    scanned.corrections[Cell(0, 1)] = Digit(6);
    scanned.doubtful[Cell(0, 2)] = scanned.written[Cell(0, 3)] = scanned.revealed[Cell(0, 5)] = true;
    scanned.entries[Cell(0, 4)] = Digit(7);
    scanned.struck[Cell(8, 8)] = puzzle::DigitSet(Digit(2)) | puzzle::DigitSet(Digit(9));

    game::Game& opened = expected.recent.emplace_back();
    opened.id = game::GameId{1};
    opened.begun = scanned.begun.addSecs(-86400);
    opened.origin = game::Origin::opened;
    opened.trust = game::Trust::settled;
    opened.given[Cell(4, 4)] = Digit(1);
    EXPECT_TRUE(game::savedGamesFromJson(storedSample("board-1.json")) == expected);
}

} // namespace
} // namespace sudokucam::session
