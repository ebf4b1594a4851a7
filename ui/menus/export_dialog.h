#pragma once

#include "menus/puzzle_commands.h"
#include "menus/snapshot_commands.h"
#include "session/session.h"

#include <QDialog>

class QListWidget;

namespace sudokucam::menus {

/// Every form in which the picture or the game can be saved or copied. It deletes itself on closing.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(session::Session& session, SnapshotCommands& snapshots, PuzzleCommands& puzzles,
                 QWidget* window);

private:
    /// A function is empty if the form does not support it.
    struct Form {
        std::function<void()> save;
        std::function<void()> copy;
    };

    void add(const QString& title, Form form);
    void addPictures(session::Session& session, SnapshotCommands& snapshots);
    void addGameForms(const game::GameModel& gameModel, PuzzleCommands& puzzles);
    void finishWith(std::function<void()> Form::*command);

    QListWidget* list_;
    std::vector<Form> forms_;
};

} // namespace sudokucam::menus
