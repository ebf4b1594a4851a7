#pragma once

#include "session/session.h"

#include <QMenu>

namespace sudokucam::board {

/// The three modes and the commands on the board. Buttons elsewhere use the same actions.
class BoardMenu : public QMenu {
    Q_OBJECT

public:
    struct Commands {
        std::array<QAction*, 3> modes{}; ///< In the order of game::Mode.
        QAction* reveal = nullptr;
        QAction* cage = nullptr;
        QAction* region = nullptr;
        QAction* undo = nullptr;
    };

    BoardMenu(session::Session& session, QWidget* window);

    [[nodiscard]] const Commands& commands() const { return commands_; }

signals:
    /// A command on the board was used, so the board should be shown.
    void used();

private:
    /// Adds a command that is enabled while `applies` returns true.
    QAction* addBoardCommand(
        const QString& text, const QKeySequence& keys, const QString& tip,
        const std::function<bool()>& applies, const std::function<void()>& run = [] {});
    void addModes();
    void addHistory();
    void addNotes();
    void addLayoutCommands();
    void showAllSteps();
    void listRecent(QMenu& menu);

    session::Session& session_;
    game::GameModel& gameModel_;
    Commands commands_;
};

} // namespace sudokucam::board
