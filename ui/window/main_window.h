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

/// Puts the parts together, and passes on what happens to the window itself. Each part talks to the session
/// on its own. The session and the settings must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(session::Session& session, session::SettingsStore& settings, const QString& snapshotFolder);

    /// Shows the window once the picture is taken.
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
    bool mayDropWork_ = false;
};

} // namespace sudokucam::window
