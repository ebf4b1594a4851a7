#pragma once

#include <QMainWindow>

namespace sudokucam::model {
class Session;
class SettingsStore;
} // namespace sudokucam::model

namespace sudokucam::window {

class BoardMenu;
class Stage;

/// Puts the parts together, and passes on what happens to the window itself. Each part talks to the session
/// on its own. The session and the settings must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(model::Session& session, model::SettingsStore& settings, const QString& snapshotFolder);

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget* dockBoard(BoardMenu& menu, const Stage& stage);
    void addMenu(QMenu* menu);
    void refreshTitle();
    void restoreSize();

    model::Session& session_;
    model::SettingsStore& settings_;
};

} // namespace sudokucam::window
