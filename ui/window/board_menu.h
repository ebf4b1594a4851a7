#pragma once

#include "window/choice_menu.h"

namespace sudokucam::model {
class Session;
class Workbench;
} // namespace sudokucam::model

namespace sudokucam::window {

/// The commands on the board. The panel's buttons use the same actions.
class BoardMenu : public QMenu {
    Q_OBJECT

public:
    struct Commands {
        QAction* solve = nullptr;
        QAction* nextStep = nullptr;
        QAction* check = nullptr;
        QAction* clear = nullptr;
        QAction* undo = nullptr;
        QAction* redo = nullptr;
    };

    BoardMenu(model::Session& session, QWidget* window);

    [[nodiscard]] const Commands& commands() const { return commands_; }

    /// In the order of model::Reveal.
    static std::vector<ChoiceMenu::Entry> revealEntries();

signals:
    /// The user wants something of the board, so it should be in sight.
    void used();

private:
    QAction* addBoardCommand(const QString& text, const QKeySequence& keys, const QString& tip,
                             void (model::Workbench::*command)());
    void listRecent();
    void refresh();

    model::Workbench& workbench_;
    Commands commands_;
    ChoiceMenu* reveal_ = nullptr;
    QMenu* recent_ = nullptr;
};

} // namespace sudokucam::window
