#pragma once

#include <QMenu>

namespace sudokucam::model {
class Session;
class SettingsStore;
} // namespace sudokucam::model

namespace sudokucam::window {

class PuzzleCommands;
class SnapshotCommands;

class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(model::Session& session, model::SettingsStore& settings, SnapshotCommands& snapshots,
             PuzzleCommands& puzzles, QWidget* window);

    void chooseFile();

private:
    void addPageTurn(const QString& text, const QKeySequence& keys, int pages);
    void addSnapshotCommands(SnapshotCommands& snapshots);

    model::Session& session_;
    model::SettingsStore& settings_;
};

} // namespace sudokucam::window
