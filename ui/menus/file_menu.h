#pragma once

#include <QMenu>

namespace sudokucam::session {
class Session;
class SettingsStore;
} // namespace sudokucam::session

namespace sudokucam::menus {

class PuzzleCommands;
class SnapshotCommands;

class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(session::Session& session, session::SettingsStore& settings, SnapshotCommands& snapshots,
             PuzzleCommands& puzzles, QWidget* window);

    void chooseFile();

    [[nodiscard]] QAction& saveSnapshot() const { return *saveSnapshot_; }

signals:
    void screenRequested();
    void settingsRequested();
    void languageChosen();

private:
    void addOutputCommands(SnapshotCommands& snapshots, PuzzleCommands& puzzles);

    QAction* saveSnapshot_ = nullptr;
    session::Session& session_;
    session::SettingsStore& settings_;
};

} // namespace sudokucam::menus
