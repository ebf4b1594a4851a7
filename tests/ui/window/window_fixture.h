#pragma once

#include "fake_camera/fake_camera.h"
#include "qt/device_folder.h"
#include "qt/eventually.h"
#include "session/session.h"
#include "session/settings_store.h"
#include "synth/demo_scene.h"
#include "synth/scene.h"
#include "window/window_host.h"

#include <gtest/gtest.h>

namespace sudokucam::window {

/// The real window, with its devices, settings and snapshots in temporary folders.
class Window : public testing::Test {
protected:
    struct Program {
        Program(const QString& settingsFile, const QString& deviceFolder, const QString& snapshotFolder)
            : settings(settingsFile), session(settings, deviceFolder, settingsFile + ".board"),
              host(session, settings, snapshotFolder) {}

        session::SettingsStore settings;
        session::Session session;
        WindowHost host;
    };

    void SetUp() override;
    void TearDown() override { program_.reset(); }

    /// Closes the window and starts afresh, with no source.
    void restart(const std::function<void()>& meanwhile = [] {});
    void activate();

    session::Session& session() { return program_->session; }
    [[nodiscard]] const test::DeviceFolder& devices() const { return devices_; }
    MainWindow& window() { return program_->host.window(); }

    /// A webcam that sees the demo's page, unless it is given a film.
    fake_camera::FakeCamera& plugInCamera(int index = 0, const std::string& name = "Fake Webcam",
                                          fake_camera::Film film = {});
    /// A clean photo of the demo's puzzle, for a test to change.
    synth::Scene plainScene();
    void openPicture(const cv::Mat3b& picture);
    /// The first frame of the demo.
    QImage puzzlePicture();
    QString puzzleFile(const QString& name = "puzzle.png");
    QString snapshotFolder() { return home_.filePath("snapshots"); }
    QString settingsFile() { return home_.filePath("settings.json"); }
    QString pathInHome(const QString& name) { return home_.filePath(name); }

    void press(const QKeySequence& keys);
    void click(const char* buttonName);
    /// Chooses the form in File > Export, and presses that button.
    void exportAs(const QString& form, const QString& button = "&Save");
    /// Completes the file dialog that is open.
    void chooseInDialog(const QString& path);
    QAction& action(const QString& text);
    /// Opens each menu in turn, and presses Enter on the last entry.
    void choose(const QStringList& path);
    /// A control of the settings dialog, by its accessible name.
    template <typename Control>
    Control& setting(const QString& name) {
        return dynamic_cast<Control&>(settingNamed(name));
    }
    void chooseSetting(const QString& name, const QString& item);
    QString chosenSetting(const QString& name);
    /// Empty without a picture.
    QSize pictureSize();
    /// `pixel` is in the picture as it is shown.
    void clickPicture(QPoint pixel);

    QString labelText(const char* name);
    /// Empty while no toast is shown.
    QString toastText();
    QString bannerText();
    /// The frame and its layers, as on screen.
    QImage screen();

    /// Presses Ctrl+C, and returns what that copies.
    QImage copySnapshot();

    [[nodiscard]] bool statusBecomes(const QString& start);
    [[nodiscard]] bool becomesSolved();
    [[nodiscard]] bool framesArrive(int count);
    /// Pauses, and waits for the frame that was on its way.
    void pauseAndSettle();

    const synth::DemoScene& scene();

private:
    QWidget& settingNamed(const QString& name);

    QTemporaryDir home_;
    test::DeviceFolder devices_;
    std::optional<synth::DemoScene> scene_;
    std::vector<std::unique_ptr<fake_camera::FakeCamera>> cameras_;
    std::optional<Program> program_;
};

QImage toImage(const cv::Mat3b& picture);

/// How many pixels are clearly different.
int countChangedPixels(const QImage& a, const QImage& b);

} // namespace sudokucam::window
