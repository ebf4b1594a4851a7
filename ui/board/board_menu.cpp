#include "board/board_menu.h"

#include "session/session.h"
#include "widgets/actions.h"
#include "wording/board_wording.h"

namespace sudokucam::board {

using game::Workbench;

BoardMenu::BoardMenu(session::Session& session, QWidget* window)
    : QMenu(tr("&Board"), window), workbench_(session.workbench()) {
    commands_.undo = addBoardCommand(tr("&Undo"), QKeySequence::Undo,
                                     tr("Take back the last change, the camera's too"), &Workbench::undo);
    commands_.redo = addBoardCommand(tr("Re&do"), {}, tr("Make it again"), &Workbench::redo);
    commands_.redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    for (QAction* action : {commands_.undo, commands_.redo}) {
        action->setAutoRepeat(true);
    }
    addSeparator();
    commands_.solve = addBoardCommand(tr("&Solve"), Qt::CTRL | Qt::Key_Return,
                                      tr("Solve the clues on the board"), &Workbench::solve);
    commands_.nextStep = addBoardCommand(tr("&Next Step"), Qt::CTRL | Qt::Key_H,
                                         tr("Explain the easiest deduction"), &Workbench::nextStep);
    commands_.check =
        addBoardCommand(tr("Chec&k"), Qt::CTRL | Qt::Key_K,
                        tr("Cross out your wrong digits, without giving the right ones"), &Workbench::check);
    commands_.clear =
        addBoardCommand(tr("&Clear"), Qt::CTRL | Qt::Key_N,
                        tr("Begin an empty board; this one stays under Recent Puzzles"), &Workbench::clear);
    addSeparator();
    reveal_ = new widgets::ChoiceMenu(*this, tr("Re&veal"), revealEntries(), [this](int index) {
        workbench_.setReveal(static_cast<game::Reveal>(index));
    });
    recent_ = addMenu(tr("&Recent Puzzles"));
    connect(recent_, &QMenu::aboutToShow, this, &BoardMenu::listRecent);
    addSeparator();
    connect(&workbench_, &Workbench::changed, this, &BoardMenu::refresh);
    refresh();
}

std::vector<widgets::ChoiceMenu::Entry> BoardMenu::revealEntries() {
    return {{tr("&Everything"), tr("Show the whole answer")},
            {tr("Only &Clicked Cells"), tr("Show a digit when you click its cell")},
            {tr("The Next &Step"), tr("Show and explain one deduction at a time")},
            {tr("&Mistakes Only"), tr("Mark your wrong digits, and give nothing away")}};
}

QAction* BoardMenu::addBoardCommand(const QString& text, const QKeySequence& keys, const QString& tip,
                                    void (Workbench::*command)()) {
    QAction* action = widgets::addCommand(*this, text, keys, tip);
    connect(action, &QAction::triggered, &workbench_, command);
    connect(action, &QAction::triggered, this, &BoardMenu::used);
    return action;
}

void BoardMenu::listRecent() {
    recent_->clear();
    for (const game::Game& game : workbench_.games().recent) {
        connect(recent_->addAction(wording::titleOf(game)), &QAction::triggered, this, [this, id = game.id] {
            if (const game::Game* recalled = workbench_.games().find(id)) {
                workbench_.put(*recalled);
                emit used();
            }
        });
    }
}

void BoardMenu::refresh() {
    const std::optional<hints::Position>& position = workbench_.face().position;
    const bool isBlank = workbench_.game().isBlank();
    commands_.undo->setEnabled(workbench_.canUndo());
    commands_.redo->setEnabled(workbench_.canRedo());
    commands_.solve->setEnabled(!isBlank);
    commands_.nextStep->setEnabled(position && position->filled != position->solution);
    commands_.check->setEnabled(position.has_value());
    commands_.clear->setEnabled(!isBlank);
    reveal_->check(static_cast<int>(workbench_.reveal()));
    recent_->setEnabled(!workbench_.games().recent.empty());
}

} // namespace sudokucam::board
