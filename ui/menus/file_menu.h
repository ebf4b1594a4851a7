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

signals:
    void screenRequested();

private:
    void addPageTurn(const QString& text, const QKeySequence& keys, int pages);
    void addSnapshotCommands(SnapshotCommands& snapshots);

    session::Session& session_;
    session::SettingsStore& settings_;
};

} // namespace sudokucam::menus
