#include "board/board_menu.h"

#include "board/layout_editing.h"
#include "board/step_list.h"
#include "puzzle/layout_edits.h"
#include "puzzle/layout_plan.h"
#include "session/session.h"
#include "widgets/actions.h"
#include "wording/board_wording.h"
#include "wording/place_wording.h"

namespace sudokucam::board {

using game::Workbench;

BoardMenu::BoardMenu(session::Session& session, QWidget* window)
    : QMenu(tr("&Board"), window), workbench_(session.workbench()) {
    commands_.undo = addBoardCommand(*this, tr("&Undo"), QKeySequence::Undo,
                                     tr("Take back the last change, the camera's too"), &Workbench::undo);
    commands_.redo = addBoardCommand(*this, tr("Re&do"), {}, tr("Make it again"), &Workbench::redo);
    commands_.redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    for (QAction* action : {commands_.undo, commands_.redo}) {
        action->setAutoRepeat(true);
    }
    addSeparator();
    commands_.solve = addBoardCommand(*this, tr("&Solve"), Qt::CTRL | Qt::Key_Return,
                                      tr("Solve the clues on the board"), &Workbench::solve);
    commands_.nextStep = addBoardCommand(*this, tr("&Next Step"), Qt::CTRL | Qt::Key_H,
                                         tr("Give a little more of the easiest deduction with each press"),
                                         &Workbench::nextStep);
    allSteps_ = widgets::addCommand(*this, tr("&All Steps…"), Qt::CTRL | Qt::SHIFT | Qt::Key_H,
                                    tr("Walk through every step from here to the end"));
    connect(allSteps_, &QAction::triggered, this, &BoardMenu::showAllSteps);
    commands_.check =
        addBoardCommand(*this, tr("Chec&k"), Qt::CTRL | Qt::Key_K,
                        tr("Cross out your wrong digits, without giving the right ones"), &Workbench::check);
    commands_.clear =
        addBoardCommand(*this, tr("&Clear"), Qt::CTRL | Qt::Key_N,
                        tr("Begin an empty board; this one stays under Recent Puzzles"), &Workbench::clear);
    remove_ = addBoardCommand(*this, tr("Re&move This Puzzle"), {},
                              tr("Clear the board, and do not keep this one under Recent Puzzles"),
                              &Workbench::remove);
    addLayoutMenus();
    addSeparator();
    addNotesMenu();
    addHighlightMenu();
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
            {tr("The Next &Step"), tr("Show nothing until you press Next Step")},
            {tr("&Mistakes Only"), tr("Mark your wrong digits, and give nothing away")}};
}

QAction* BoardMenu::addBoardCommand(QMenu& menu, const QString& text, const QKeySequence& keys,
                                    const QString& tip, void (Workbench::*command)()) {
    QAction* action = widgets::addCommand(menu, text, keys, tip);
    connect(action, &QAction::triggered, &workbench_, command);
    connect(action, &QAction::triggered, this, &BoardMenu::used);
    return action;
}

void BoardMenu::addLayoutMenus() {
    using puzzle::Rules;
    QMenu* kinds = addMenu(tr("&Empty Puzzle"));
    const std::array<puzzle::LayoutPlan, 11> plans{{{4},
                                                    {.side = 5, .regions = puzzle::boxLetters(5, 1)},
                                                    {6},
                                                    {.side = 7, .regions = puzzle::boxLetters(7, 1)},
                                                    {8},
                                                    {},
                                                    {12},
                                                    {16},
                                                    {.rules = Rules::diagonal},
                                                    {.rules = Rules::windoku},
                                                    {puzzle::kLargestSide, Rules::samurai}}};
    for (const puzzle::LayoutPlan& plan : plans) {
        const puzzle::Layout layout = puzzle::makeLayout(plan);
        QAction* action =
            widgets::addCommand(*kinds, wording::kindName(layout), {},
                                tr("Begin an empty board; Walls and Cages makes a jigsaw or a killer of it"));
        connect(action, &QAction::triggered, this, [this, layout] {
            workbench_.begin(layout);
            emit used();
        });
    }
    for (const auto& [name, rules] :
         {std::pair(tr("Jigsaw Sudoku"), Rules::jigsaw), std::pair(tr("Killer Sudoku"), Rules::killer)}) {
        connect(
            widgets::addCommand(*kinds, name, {}, tr("Begin an empty board, and draw its walls or cages")),
            &QAction::triggered, this, [this, kind = rules] {
                beginDrawing(workbench_, kind, parentWidget());
                emit used();
            });
    }
    QMenu* edits = addMenu(tr("&Walls and Cages"));
    commands_.cage = widgets::addCommand(
        *edits, tr("&Cage and Sum…"), Qt::CTRL | Qt::Key_G,
        tr("Make a cage of the cells marked with Shift, or correct the selected cell's sum"));
    commands_.piece = widgets::addCommand(*edits, tr("Make a &Piece"), Qt::CTRL | Qt::Key_J,
                                          tr("Put a jigsaw's wall round the cells marked with Shift"));
    diagonals_ = widgets::addToggle(*edits, tr("&Diagonals"), {},
                                    tr("Both long diagonals hold each digit once, besides the other rules"));
    connect(diagonals_, &QAction::triggered, this, [this] {
        workbench_.setLayout(puzzle::makeLayout(puzzle::withDiagonalsToggled(workbench_.game().layout())));
    });
    connect(edits, &QMenu::triggered, this, &BoardMenu::used);
}

void BoardMenu::addNotesMenu() {
    notes_ = addMenu(tr("No&tes"));
    addBoardCommand(*notes_, tr("&Fill In All"), Qt::CTRL | Qt::Key_M,
                    tr("Pencil in every digit that each empty cell can still hold"), &Workbench::fillInNotes);
    addBoardCommand(*notes_, tr("&Erase All"), Qt::CTRL | Qt::SHIFT | Qt::Key_M,
                    tr("Rub out every pencil mark"), &Workbench::eraseNotes);
    notesAreComplete_ = widgets::addToggle(*notes_, tr("&Complete"), {},
                                           tr("Hints take a digit that a cell's notes lack as ruled out"));
    connect(notesAreComplete_, &QAction::triggered, &workbench_, &Workbench::setNotesAreComplete);
}

void BoardMenu::addHighlightMenu() {
    std::vector<widgets::ChoiceMenu::Entry> entries{{tr("The &Selected Cell's Digit"), {}}};
    for (int digit = 1; digit <= puzzle::kMostDigits; ++digit) {
        entries.push_back({{}, tr("Tint this digit and its pencil marks")});
    }
    highlight_ = new widgets::ChoiceMenu(*this, tr("&Highlight"), entries, [this](int index) {
        highlight_->check(index);
        emit highlightChosen(puzzle::Digit(index));
        emit used();
    });
    highlight_->check(0);
}

void BoardMenu::nameHighlights(const puzzle::Layout& layout) {
    for (int value = 0; QAction * action : highlight_->actions()) {
        const puzzle::Digit digit(value++);
        action->setVisible(digit.value() <= layout.digitCount());
        const char symbol = digit.isBlank() || !action->isVisible() ? ' ' : layout.symbolOf(digit);
        const char key = digit.isBlank() && layout.lowestNumber() == 1 ? '0' : symbol;
        action->setText(digit.isBlank() ? action->text() : QStringLiteral("&%1").arg(symbol));
        action->setShortcut(key >= '0' && key <= '9' ? QKeySequence(Qt::ALT | static_cast<Qt::Key>(key))
                                                     : QKeySequence());
    }
}

void BoardMenu::showAllSteps() {
    auto* list = parentWidget()->findChild<StepList*>();
    list = list != nullptr && list->isVisible() ? list : new StepList(workbench_, parentWidget());
    list->show();
    list->activateWindow();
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
    commands_.solve->setEnabled(!isBlank && workbench_.game().trust == game::Trust::unchecked);
    commands_.nextStep->setEnabled(position && position->filled != position->solution);
    allSteps_->setEnabled(commands_.nextStep->isEnabled());
    notes_->setEnabled(!isBlank);
    remove_->setEnabled(!isBlank);
    notesAreComplete_->setChecked(workbench_.game().hasCompleteNotes());
    commands_.check->setEnabled(position && puzzle::countDigits(workbench_.game().attempt()) > 0);
    const puzzle::Layout& layout = workbench_.game().layout();
    nameHighlights(layout);
    commands_.clear->setEnabled(!isBlank || layout != puzzle::Layout::classic());
    commands_.cage->setEnabled(layout.rules() != puzzle::Rules::samurai && layout.lowestNumber() == 1);
    commands_.piece->setEnabled(layout.rules() != puzzle::Rules::samurai);
    diagonals_->setEnabled(commands_.piece->isEnabled());
    diagonals_->setChecked(layout.has(puzzle::House::Kind::diagonal));
    reveal_->check(static_cast<int>(workbench_.reveal()));
    recent_->setEnabled(!workbench_.games().recent.empty());
}

} // namespace sudokucam::board
