#include "board/board_menu.h"

#include "board/new_puzzle_dialog.h"
#include "board/step_list.h"
#include "puzzle/layout_edits.h"
#include "widgets/actions.h"
#include "wording/board_wording.h"

namespace sudokucam::board {

BoardMenu::BoardMenu(session::Session& session, QWidget* window)
    : QMenu(tr("&Puzzle"), window), session_(session), gameModel_(session.gameModel()) {
    addModes();
    const auto hasStepsLeft = [this] {
        return gameModel_.boardState().position && !gameModel_.boardState().isFinished();
    };
    commands_.reveal = addBoardCommand(
        tr("Re&veal This Cell"), {}, tr("Show or hide the answer in the selected cell, as Enter does"),
        [this] {
            return gameModel_.boardState().position && gameModel_.boardState().mode != game::Mode::solve;
        });
    addBoardCommand(tr("&All Steps…"), Qt::CTRL | Qt::SHIFT | Qt::Key_H,
                    tr("Walk through every step from here to the end"), hasStepsLeft,
                    [this] { showAllSteps(); });
    addSeparator();
    addHistory();
    addSeparator();
    addNotes();
    addSeparator();
    addLayoutCommands();
    addSeparator();
}

QAction* BoardMenu::addBoardCommand(const QString& text, const QKeySequence& keys, const QString& tip,
                                    const std::function<bool()>& applies, const std::function<void()>& run) {
    QAction* action = widgets::addCommand(*this, text, keys, tip);
    action->setEnabled(applies());
    connect(&gameModel_, &game::GameModel::changed, action,
            [action, applies] { action->setEnabled(applies()); });
    connect(action, &QAction::triggered, this, &BoardMenu::used);
    connect(action, &QAction::triggered, this, run);
    return action;
}

void BoardMenu::addModes() {
    commands_.modes = {
        widgets::addToggle(*this, tr("&Solve"), Qt::CTRL | Qt::Key_Return, tr("Show the whole answer")),
        widgets::addToggle(*this, tr("&Check"), Qt::CTRL | Qt::Key_K,
                           tr("Ring your mistakes, and give nothing away")),
        widgets::addToggle(*this, tr("&Hint"), {},
                           tr("Hide the answer, and give a little more help with each press"))};
    commands_.modes.back()->setShortcuts({Qt::CTRL | Qt::Key_H, Qt::Key_H});
    for (int index = 0; QAction * action : commands_.modes) {
        const auto mode = static_cast<game::Mode>(index++);
        widgets::refreshOnChange(session_, *action, [this, action, mode] {
            action->setChecked(gameModel_.boardState().mode == mode);
        });
        connect(action, &QAction::triggered, this, [this, mode] {
            session_.chooseMode(mode);
            // A hint's text is in the board's panel, so that must be shown.
            if (mode == game::Mode::hint && !gameModel_.game().isBlank()) {
                emit used();
            }
        });
    }
}

void BoardMenu::addHistory() {
    commands_.undo = addBoardCommand(
        tr("&Undo"), QKeySequence::Undo, tr("Take back your last change, or bring back the last puzzle"),
        [this] { return gameModel_.canUndo(); }, [this] { gameModel_.undo(); });
    QAction* redo = addBoardCommand(
        tr("Re&do"), {}, tr("Make the change again"), [this] { return gameModel_.canRedo(); },
        [this] { gameModel_.redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    for (QAction* action : {commands_.undo, redo}) {
        action->setAutoRepeat(true);
    }
    connect(widgets::addCommand(*this, tr("&New Puzzle…"), Qt::CTRL | Qt::Key_N,
                                tr("Begin an empty board of any kind; this one stays under Recent Puzzles")),
            &QAction::triggered, this, [this] {
                auto* dialog = new NewPuzzleDialog(session_, parentWidget());
                connect(dialog, &NewPuzzleDialog::begun, this, &BoardMenu::used);
                dialog->open();
            });
    QMenu* recent = addMenu(tr("&Recent Puzzles"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    widgets::refreshOnChange(session_, *recent,
                             [this, recent] { recent->setEnabled(!gameModel_.games().recent.empty()); });
    addBoardCommand(
        tr("Re&move This Puzzle"), {}, tr("Clear the board, and do not keep this one under Recent Puzzles"),
        [this] { return !gameModel_.game().isBlank(); }, [this] { gameModel_.remove(); });
}

void BoardMenu::addNotes() {
    const auto hasPuzzle = [this] { return !gameModel_.game().isBlank(); };
    addBoardCommand(tr("&Fill In Notes"), Qt::CTRL | Qt::Key_M,
                    tr("Pencil in every digit that each empty cell can still hold"), hasPuzzle,
                    [this] { gameModel_.fillInNotes(); });
    addBoardCommand(tr("&Erase Notes"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, tr("Rub out every pencil mark"),
                    hasPuzzle, [this] { gameModel_.eraseNotes(); });
    QAction* complete = addBoardCommand(
        tr("No&tes Are Complete"), {}, tr("Hints take a digit that a cell's notes lack as ruled out"),
        hasPuzzle, [this] { gameModel_.setNotesAreComplete(!gameModel_.game().hasCompleteNotes()); });
    complete->setCheckable(true);
    widgets::refreshOnChange(session_, *complete, [this, complete] {
        complete->setChecked(gameModel_.game().hasCompleteNotes());
    });
}

void BoardMenu::addLayoutCommands() {
    const auto isOneGrid = [this] { return gameModel_.game().layout().rules() != puzzle::Rules::samurai; };
    commands_.cage = addBoardCommand(
        tr("Draw a Ca&ge…"), Qt::CTRL | Qt::Key_G,
        tr("Make a cage of the cells marked with Shift, or correct the selected cell's sum"),
        [this, isOneGrid] { return isOneGrid() && gameModel_.game().layout().lowestNumber() == 1; });
    commands_.region =
        addBoardCommand(tr("Draw a Regi&on"), Qt::CTRL | Qt::Key_J,
                        tr("Put a jigsaw's wall round the cells marked with Shift"), isOneGrid);
    QAction* diagonals = addBoardCommand(
        tr("D&iagonals"), {}, tr("Both long diagonals hold each digit once, besides the other rules"),
        isOneGrid, [this] {
            gameModel_.setLayout(
                puzzle::makeLayout(puzzle::withDiagonalsToggled(gameModel_.game().layout())));
        });
    diagonals->setCheckable(true);
    widgets::refreshOnChange(session_, *diagonals, [this, diagonals] {
        diagonals->setChecked(gameModel_.game().layout().has(puzzle::House::Kind::diagonal));
    });
}

void BoardMenu::showAllSteps() {
    auto* list = parentWidget()->findChild<StepList*>();
    list = list != nullptr && list->isVisible() ? list : new StepList(gameModel_, parentWidget());
    list->show();
    list->activateWindow();
}

void BoardMenu::listRecent(QMenu& menu) {
    menu.clear();
    for (const game::Game& game : gameModel_.games().recent) {
        connect(menu.addAction(wording::titleOf(game)), &QAction::triggered, this, [this, id = game.id] {
            if (const game::Game* recalled = gameModel_.games().find(id)) {
                gameModel_.put(*recalled);
                emit used();
            }
        });
    }
}

} // namespace sudokucam::board
