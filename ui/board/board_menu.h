#pragma once

#include "game/workbench.h"
#include "widgets/choice_menu.h"

namespace sudokucam::session {
class Session;
} // namespace sudokucam::session

namespace sudokucam::board {

/// The commands on the board. The panel's buttons use the same actions.
class BoardMenu : public QMenu {
    Q_OBJECT

public:
    struct Commands {
        QAction* solve = nullptr;
        QAction* nextStep = nullptr;
        QAction* check = nullptr;
        QAction* clear = nullptr;
        QAction* cage = nullptr;
        QAction* piece = nullptr;
        QAction* undo = nullptr;
        QAction* redo = nullptr;
    };

    BoardMenu(session::Session& session, QWidget* window);

    [[nodiscard]] const Commands& commands() const { return commands_; }

    /// In the order of game::Reveal.
    static std::vector<widgets::ChoiceMenu::Entry> revealEntries();

signals:
    /// The user wants something of the board, so it should be in sight.
    void used();
    /// Blank for that of the selected cell.
    void highlightChosen(sudokucam::puzzle::Digit digit);

private:
    QAction* addBoardCommand(QMenu& menu, const QString& text, const QKeySequence& keys, const QString& tip,
                             void (game::Workbench::*command)());
    void addLayoutMenus();
    void addNotesMenu();
    void nameHighlights(const puzzle::Layout& layout);
    void addHighlightMenu();
    void showAllSteps();
    void listRecent();
    void refresh();

    game::Workbench& workbench_;
    Commands commands_;
    widgets::ChoiceMenu* reveal_ = nullptr;
    QAction* allSteps_ = nullptr;
    QAction* remove_ = nullptr;
    QAction* notesAreComplete_ = nullptr;
    QAction* diagonals_ = nullptr;
    QMenu* notes_ = nullptr;
    widgets::ChoiceMenu* highlight_ = nullptr;
    QMenu* recent_ = nullptr;
};

} // namespace sudokucam::board
