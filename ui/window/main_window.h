#pragma once

#include "menus/settings_dialog.h"

#include <QMainWindow>

namespace sudokucam::menus {
class ScreenCommand;
}

namespace sudokucam::session {
class Session;
class SettingsStore;
} // namespace sudokucam::session

namespace sudokucam::window {

class BoardDock;

/// Assembles the window's parts and forwards window events. Each part talks to the session directly. The
/// session and the settings must outlive the window.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(session::Session& session, session::SettingsStore& settings, const QString& snapshotFolder);

    /// Scans a screenshot, and shows the window once it is taken.
    void scanScreen();
    /// Stores the window's size and the board's place, for the next window.
    void rememberLayout();

signals:
    void languageChosen();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenu(QMenu* menu);
    void showSettings(menus::SettingsDialog::Page page);
    void refreshTitle();
    void restoreSize();

    session::Session& session_;
    session::SettingsStore& settings_;
    menus::ScreenCommand* screen_;
    BoardDock* dock_ = nullptr;
    bool mayQuitUnsaved_ = false;
};

} // namespace sudokucam::window
