#include "qt/eventually.h"
#include "session/settings_store.h"

#include <QTemporaryDir>
#include <gtest/gtest.h>

#include <random>

namespace sudokucam::session {
namespace {

Settings randomSettings(std::mt19937& random) {
    Settings settings;
    for (const overlay::Layer layer : overlay::allLayers()) {
        settings.layers.set(layer, random() % 2 == 0);
    }
    if (random() % 2 == 0) {
        settings.camera = {"/dev/video" + QString::number(random() % 9), "Kamera \"Ö\""};
    }
    for (auto left = random() % 70; left > 0; --left) {
        settings.windowGeometry += static_cast<char>(random());
    }
    settings.recognition = {static_cast<scan::Finder>(random() % 3),
                            static_cast<digits::Reader>(random() % 4),
                            static_cast<puzzle::RulesChoice>(random() % 3), random() % 2 == 0};
    settings.cameras["Desk"] = {static_cast<Mirror>(random() % 3), random() % 2 == 0, QSize(1920, 1080)};
    settings.cameras["Kamera Ö"].mirror = Mirror::on;
    settings.openFolder = "/photos/数独";
    return settings;
}

TEST(Settings, ReadBackTheSame) {
    std::mt19937 random(1);
    for (int round = 0; round < 100; ++round) {
        const Settings settings = randomSettings(random);
        ASSERT_EQ(settingsFromJson(toJson(settings)), settings);
    }
}

TEST(Settings, FallBackToDefaultsWhenCutOffAnywhere) {
    std::mt19937 random(2);
    const QByteArray json = toJson(randomSettings(random)).trimmed();
    for (int length = 0; length < json.size(); ++length) {
        ASSERT_EQ(settingsFromJson(json.left(length)), Settings{});
    }
}

TEST(Settings, FallBackToDefaultsInAnotherFormatVersion) {
    EXPECT_EQ(settingsFromJson(R"({"format": 2, "layers": {"grid": false}})"), Settings{});
}

TEST(Settings, KeepWhatIsSoundBesideWhatIsNot) {
    const Settings settings = settingsFromJson(
        R"({"format": 1, "camera": 7, "layers": {"rotation": true, "solution": "no", "grid": false, "x": true}})");
    EXPECT_EQ(settings.layers, (overlay::LayerSet{overlay::Layer::rotation, overlay::Layer::solution}));
    EXPECT_EQ(settings.camera, std::nullopt);
}

TEST(Settings, TakeAnUnknownChoiceForAuto) {
    const Settings settings =
        settingsFromJson(R"({"format": 1, "recognition": {"finder": "x", "reader": "zones"},
        "cameras": {"Desk": {"mirror": 9, "width": -640, "height": 480}}})");
    EXPECT_EQ(settings.recognition, scan::Options{.reader = digits::Reader::zones});
    EXPECT_EQ(settings.cameras.at("Desk"), CameraSettings{});
}

TEST(SettingsStore, HasWrittenItsLastChangeWhenItEnds) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("new/settings.json");
    {
        SettingsStore store(path);
        for (int change = 0; change <= 10; ++change) {
            store.set(&Settings::openFolder, QString::number(change));
        }
    }
    EXPECT_EQ(SettingsStore(path).current().openFolder, "10");
}

TEST(SettingsStore, SaysThatItCannotWrite) {
    const QTemporaryDir folder;
    SettingsStore store(folder.path());
    QString complaint;
    QObject::connect(&store, &SettingsStore::saveFailed, [&](const QString& text) { complaint = text; });
    store.set(&Settings::openFolder, QString("a"));
    ASSERT_TRUE(test::eventually([&] { return complaint.contains(folder.path()); }));
    EXPECT_EQ(store.current().openFolder, "a");
}

TEST(Settings, TwoWindowsKeepEachOthersChanges) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("settings.json");
    {
        SettingsStore stale(path);
        SettingsStore(path).set(&Settings::theme, Theme::dark);
        stale.set(&Settings::freezesOnSolving, true);
    }
    EXPECT_EQ(SettingsStore(path).current().theme, Theme::dark);
    EXPECT_TRUE(SettingsStore(path).current().freezesOnSolving);
}

} // namespace
} // namespace sudokucam::session
