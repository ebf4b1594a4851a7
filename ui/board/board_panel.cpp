#include "board/board_panel.h"

#include "board/board_choices.h"
#include "board/board_message.h"
#include "board/board_view.h"
#include "board/layout_editing.h"
#include "session/session.h"
#include "widgets/actions.h"
#include "widgets/keypad.h"
#include "wording/board_wording.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QKeyEvent>
#include <QRadioButton>
#include <QToolButton>

namespace sudokucam::board {
namespace {

using game::Tool;

QToolButton* addWideButton(QBoxLayout& row, QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    button->setMinimumHeight(parent->fontMetrics().height() * 7 / 4);
    row.addWidget(button);
    return button;
}

QHBoxLayout* makeTightRow() {
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    return row;
}

} // namespace

BoardPanel::BoardPanel(session::Session& session, const BoardMenu& menu, QWidget* parent)
    : QWidget(parent), workbench_(session.workbench()),
      halves_(new QBoxLayout(QBoxLayout::TopToBottom, this)), view_(new BoardView(this)),
      controls_(new QWidget(this)), message_(new BoardMessage(this)), toolButtons_(new QButtonGroup(this)),
      keypad_(new widgets::Keypad(tr("Erase"), this)) {
    arrange(session, menu);
    setFocusProxy(view_);

    connect(view_, &BoardView::typed, this, [this](puzzle::Digit digit) {
        write(digit);
        view_->moveSelection(isTypingAPuzzle() ? 1 : 0);
    });
    connect(view_, &BoardView::erased, this, [this](bool isBackspace) {
        const bool isPastIt =
            isBackspace && isTypingAPuzzle() && workbench_.face().cells[view_->selected()].clue.isBlank();
        view_->moveSelection(isPastIt ? -1 : 0);
        write({});
    });
    connect(view_, &BoardView::clicked, this, [this] {
        if (toolChoice_.tool() == Tool::reveal) {
            revealSelected();
        }
    });
    connect(view_, &BoardView::entered, this, [this] {
        if (workbench_.game().trust == game::Trust::unchecked && isTypingAPuzzle()) {
            workbench_.solve();
        } else {
            revealSelected();
        }
    });
    connect(keypad_, &widgets::Keypad::pressed, this, &BoardPanel::write);
    connect(menu.commands().cage, &QAction::triggered, this,
            [this] { editCage(workbench_, view_->marked(), this); });
    connect(menu.commands().piece, &QAction::triggered, this,
            [this] { makePiece(workbench_, view_->marked(), this); });
    connect(&menu, &BoardMenu::highlightChosen, view_, &BoardView::setHighlighted);
    connect(&workbench_, &game::Workbench::changed, this, &BoardPanel::refresh);
    // The session changes with every change of the board too.
    widgets::follow(session, *this, [this, &session] {
        message_->display(wording::describeBoard(workbench_, session.isBoardOfEarlierPicture()));
    });
    widgets::follow(session, *this, [this, &session] {
        view_->setShowsCandidates(session.layers().has(overlay::Layer::candidates));
    });
    refresh();
}

void BoardPanel::arrange(session::Session& session, const BoardMenu& menu) {
    auto* choices = new BoardChoices(session, this);
    connect(choices, &BoardChoices::chosen, view_, qOverload<>(&QWidget::setFocus));
    auto* column = new QVBoxLayout(controls_);
    column->setContentsMargins({});
    column->setSpacing(5);
    column->addWidget(message_);
    column->addLayout(makeTools());
    column->addWidget(keypad_);
    column->addLayout(makeButtons(menu.commands()));
    column->addWidget(choices);
    controls_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    halves_->setContentsMargins(8, 6, 8, 8);
    halves_->addWidget(view_, 3);
    halves_->addWidget(controls_, 2);
}

void BoardPanel::resizeEvent(QResizeEvent* /*event*/) {
    // The controls go where they leave the larger board.
    const QSize controls = controls_->sizeHint();
    const bool isWide =
        width() - controls.width() > std::max(height() - controls.height(), 2 * view_->minimumWidth());
    halves_->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

QLayout* BoardPanel::makeTools() {
    const std::array<widgets::ChoiceMenu::Entry, 4> entries{
        {{tr("C&lues"), tr("Digits type or correct the puzzle's clues")},
         {tr("&My Digits"), tr("Digits are your own attempt, kept apart from the clues")},
         {tr("No&tes"), tr("Digits add or remove your own pencil marks")},
         {tr("R&eveal Cell"), tr("A click shows the cell's answer, as Enter does")}}};
    QHBoxLayout* row = makeTightRow();
    for (int index = 0; index < std::ssize(entries); ++index) {
        auto* button = new QRadioButton(entries[index].text, this);
        row->addWidget(button);
        button->setToolTip(entries[index].tip);
        toolButtons_->addButton(button, index);
    }
    connect(toolButtons_, &QButtonGroup::idClicked, this, [this](int index) {
        toolChoice_.choose(static_cast<Tool>(index));
        view_->setFocus();
    });
    return row;
}

QLayout* BoardPanel::makeButtons(const BoardMenu::Commands& commands) {
    QHBoxLayout* row = makeTightRow();
    for (QAction* action :
         {commands.solve, commands.nextStep, commands.check, commands.clear, commands.undo, commands.redo}) {
        action->setToolTip(
            tr("%1 (%2)").arg(action->statusTip(), action->shortcut().toString(QKeySequence::NativeText)));
        QToolButton* button = addWideButton(*row, this);
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::TabFocus);
        if (action == commands.solve || action == commands.nextStep || action == commands.check) {
            button->setVisible(action->isEnabled());
            connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        } else {
            // These hold still, since they are pressed again and again.
            button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        }
        if (action == commands.check) {
            row->addStretch();
        }
    }
    return row;
}

bool BoardPanel::event(QEvent* event) {
    // Space presses the button that has the focus, and pauses only from the board.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
        !view_->hasFocus()) {
        event->accept();
        return true;
    }
    // Escape puts a hint away before it leaves full screen.
    const game::BoardFace& face = workbench_.face();
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
        (face.step || face.mistake || face.isSeekingStep)) {
        workbench_.dismissStep();
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

bool BoardPanel::isTypingAPuzzle() const {
    return toolChoice_.tool() == Tool::clues && workbench_.game().origin == game::Origin::typed;
}

void BoardPanel::write(puzzle::Digit digit) {
    if (toolChoice_.tool() == Tool::clues) {
        workbench_.setClue(view_->selected(), digit);
    } else if (toolChoice_.tool() == Tool::notes) {
        workbench_.toggleNote(view_->selected(), digit);
    } else {
        workbench_.setEntry(view_->selected(), digit);
    }
}

void BoardPanel::revealSelected() {
    if (workbench_.reveal() != game::Reveal::everything) {
        workbench_.toggleRevealed(view_->selected());
    }
}

void BoardPanel::select(puzzle::Cell cell) {
    view_->select(cell);
    if (isVisible()) {
        view_->setFocus();
    }
}

void BoardPanel::pointAt(puzzle::Cell cell) {
    select(cell);
    if (toolChoice_.tool() == Tool::reveal ||
        (!isVisible() && workbench_.reveal() != game::Reveal::mistakes)) {
        revealSelected();
    }
}

void BoardPanel::refresh() {
    const game::Game& game = workbench_.game();
    view_->display(workbench_.face());
    keypad_->offer(game.layout());
    if (const auto cursor = game::cursorAfter(std::exchange(shown_, game), game)) {
        view_->select(*cursor);
    }

    toolChoice_.follow(game, workbench_.face(), workbench_.reveal());
    toolButtons_->button(static_cast<int>(toolChoice_.tool()))->setChecked(true);
    toolButtons_->button(static_cast<int>(Tool::reveal))
        ->setVisible(workbench_.reveal() != game::Reveal::everything);
}

int BoardPanel::heightForWidth(int width) const {
    return layout()->totalMinimumHeightForWidth(width);
}

} // namespace sudokucam::board
