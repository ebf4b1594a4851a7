#include "board/board_panel.h"

#include "board/board_message.h"
#include "board/board_view.h"
#include "board/layout_editing.h"
#include "widgets/actions.h"
#include "widgets/widget_helpers.h"
#include "wording/board_wording.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QKeyEvent>
#include <QPushButton>
#include <QRadioButton>

namespace sudokucam::board {
namespace {

using game::Tool;

constexpr int kPanelMargin = 8; // pixels
// In lines of text.
constexpr double kCellLines = 3.9;
constexpr int kControlsWidth = 19;
constexpr int kControlsHeight = 11;
// Least share of the wanted board size that keeps the controls below it.
constexpr double kTolerableShare = 0.65;

} // namespace

BoardPanel::BoardPanel(session::Session& session, const BoardMenu& menu, QWidget* parent)
    : QWidget(parent), gameModel_(session.gameModel()),
      halves_(new QBoxLayout(QBoxLayout::TopToBottom, this)), view_(new BoardView(this)),
      controls_(new QWidget(this)), message_(new BoardMessage(this)), toolButtons_(new QButtonGroup(this)),
      keypad_(new widgets::Keypad(tr("Erase"), this)),
      accept_(widgets::makePushButton(tr("It Is All &Right"), "acceptButton", this)),
      plainBoxes_(widgets::makePushButton(tr("Use Plain &Boxes"), "plainBoxesButton", this)),
      undo_(widgets::makePushButton(tr("Undo"), "undoButton", this)) {
    accept_->setToolTip(tr("You have compared the board with the paper, so take it as it stands"));
    arrange();
    setFocusProxy(view_);
    connectView(menu.commands());
    connect(keypad_, &widgets::Keypad::pressed, this, &BoardPanel::write);
    connect(accept_, &QPushButton::clicked, &gameModel_, &game::GameModel::acceptClues);
    connect(plainBoxes_, &QPushButton::clicked, this,
            [this] { gameModel_.setWalls(puzzle::Walls(gameModel_.game().layout())); });
    connect(undo_, &QPushButton::clicked, menu.commands().undo, &QAction::trigger);
    connect(&gameModel_, &game::GameModel::changed, this, &BoardPanel::refresh);
    // Session::changed is also emitted for every change of the board.
    widgets::refreshOnChange(session, *this, [this, &session] {
        message_->display(wording::describeBoard(gameModel_, session.isBoardOfEarlierPicture()));
        view_->setShowsCandidates(session.layers().has(overlay::Layer::candidates));
    });
    refresh();
}

void BoardPanel::connectView(const BoardMenu::Commands& commands) {
    connect(view_, &BoardView::typed, this, [this](puzzle::Digit digit) {
        write(digit);
        view_->moveSelection(isTypingAPuzzle() ? 1 : 0);
    });
    connect(view_, &BoardView::erased, this, [this](bool isBackspace) {
        const bool isPastIt = isBackspace && isTypingAPuzzle() &&
                              gameModel_.boardState().cells[view_->selected()].clue.isBlank();
        view_->moveSelection(isPastIt ? -1 : 0);
        write({});
    });
    connect(view_, &BoardView::entered, this, [this] {
        if (gameModel_.game().trust == game::Trust::unchecked && isTypingAPuzzle()) {
            gameModel_.acceptClues();
        } else {
            revealSelected();
        }
    });
    const auto editMarkedCage = [this] { editCage(gameModel_, view_->marked(), this); };
    connect(view_, &BoardView::sumClicked, this, editMarkedCage);
    connect(view_, &BoardView::edgeClicked, this,
            [this](const puzzle::Edge& edge) { toggleEdge(gameModel_, edge, this); });
    connect(commands.cage, &QAction::triggered, this, editMarkedCage);
    connect(commands.region, &QAction::triggered, this,
            [this] { makeRegion(gameModel_, view_->marked(), this); });
    connect(commands.reveal, &QAction::triggered, this, &BoardPanel::revealSelected);
}

void BoardPanel::arrange() {
    auto* column = new QVBoxLayout(controls_);
    column->setContentsMargins({});
    column->setSpacing(5);
    column->addWidget(message_, 1);
    column->addLayout(makeTools());
    column->addWidget(keypad_);
    halves_->setContentsMargins(QMargins() + kPanelMargin);
    halves_->setSpacing(kPanelMargin);
    view_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    halves_->addWidget(view_, 1);
    halves_->addWidget(controls_);
}

QLayout* BoardPanel::makeTools() {
    // In the order of Tool.
    const std::array tools{
        std::pair(tr("C&lues"), tr("Digits and clicks correct the puzzle itself")),
        std::pair(tr("&My Digits"), tr("Digits are your own attempt, kept apart from the clues")),
        std::pair(tr("No&tes"), tr("Digits add or remove your own pencil marks"))};
    auto* row = new QHBoxLayout;
    for (int index = 0; const auto& [text, tip] : tools) {
        auto* button = new QRadioButton(text, this);
        row->addWidget(button);
        button->setToolTip(tip);
        toolButtons_->addButton(button, index++);
    }
    connect(toolButtons_, &QButtonGroup::idClicked, this, [this](int index) {
        toolChoice_.choose(static_cast<Tool>(index));
        view_->setFocus();
        refresh();
    });
    row->addWidget(accept_);
    row->addWidget(plainBoxes_);
    row->addStretch();
    row->addWidget(undo_);
    undo_->setMinimumWidth(fontMetrics().horizontalAdvance(undo_->text()) + kPanelMargin);
    QSizePolicy policy = undo_->sizePolicy();
    policy.setRetainSizeWhenHidden(true); // so that the board holds still
    undo_->setSizePolicy(policy);
    return row;
}

QSize BoardPanel::controlsSize() const {
    // An estimate that does not depend on the current arrangement.
    return QSize(kControlsWidth, gameModel_.game().layout().digitCount() > puzzle::kClassicSide
                                     ? kControlsHeight + 2
                                     : kControlsHeight) *
           fontMetrics().height();
}

int BoardPanel::comfortableWidth(int height) const {
    const int wanted = qRound(kCellLines * fontMetrics().height() *
                              std::max(gameModel_.game().side(), puzzle::kClassicSide));
    const int stacked = height - controlsSize().height() - 3 * kPanelMargin;
    if (stacked >= wanted * kTolerableShare) {
        return std::max(std::min(stacked, wanted), 5 * controlsSize().width() / 4) + 2 * kPanelMargin;
    }
    return std::min(wanted, height - 2 * kPanelMargin) + controlsSize().width() + 3 * kPanelMargin;
}

void BoardPanel::resizeEvent(QResizeEvent* /*event*/) {
    // The controls go where they leave the larger board.
    const QSize controls = controlsSize();
    const bool isWide = width() - controls.width() >
                        std::max(height() - controls.height(), view_->minimumWidth() + 3 * kPanelMargin);
    keypad_->setTall(isWide);
    halves_->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    // Space that the board cannot use goes to the controls, up to a readable line length.
    const int side = isWide ? std::min(height(), width() - controls.width())
                            : std::min(width(), height() - controls.height());
    const int rest = isWide ? std::min(width() - side, 3 * controls.width() / 2) : height() - side;
    const int margin = kPanelMargin + (isWide ? (width() - side - rest) / 2 : 0);
    halves_->setContentsMargins(margin, kPanelMargin, margin, kPanelMargin);
    halves_->setStretch(0, side);
    halves_->setStretch(1, rest);
    updateGeometry();
}

QSize BoardPanel::minimumSizeHint() const {
    // The layout's own hint would include the margins that were set while the panel was wider.
    const int controls = controls_->minimumSizeHint().height();
    const int height = halves_->direction() == QBoxLayout::LeftToRight
                           ? std::max(controls, view_->minimumHeight())
                           : controls + view_->minimumHeight() + kPanelMargin;
    return QSize(5 * controlsSize().width() / 4, height).grownBy(QMargins() + kPanelMargin);
}

bool BoardPanel::event(QEvent* event) {
    // Escape dismisses a hint first, and only then leaves full screen.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape && gameModel_.boardState().showsHint()) {
        gameModel_.dismissStep();
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

bool BoardPanel::isTypingAPuzzle() const {
    return toolChoice_.tool() == Tool::clues && gameModel_.game().origin == game::Origin::typed;
}

void BoardPanel::write(puzzle::Digit digit) {
    if (toolChoice_.tool() == Tool::clues) {
        gameModel_.setClue(view_->selected(), digit);
    } else if (toolChoice_.tool() == Tool::notes) {
        gameModel_.toggleNote(view_->selected(), digit);
    } else {
        gameModel_.setEntry(view_->selected(), digit);
    }
}

void BoardPanel::revealSelected() {
    if (gameModel_.boardState().mode != game::Mode::solve) {
        gameModel_.toggleRevealed(view_->selected());
    }
}

void BoardPanel::select(puzzle::Cell cell) {
    view_->select(cell);
    if (isVisible()) {
        view_->setFocus();
    }
}

void BoardPanel::refresh() {
    const game::Game& game = gameModel_.game();
    const game::BoardState& boardState = gameModel_.boardState();
    view_->display(boardState);
    keypad_->showDigitsOf(boardState.layout);
    if (const auto cursor = game::cursorAfter(std::exchange(shown_, game), game)) {
        view_->select(*cursor);
    }
    toolChoice_.follow(game, boardState);
    view_->setEditsLayout(toolChoice_.tool() == Tool::clues);
    toolButtons_->button(static_cast<int>(toolChoice_.tool()))->setChecked(true);
    const bool isUnchecked = game.trust == game::Trust::unchecked;
    for (QAbstractButton* button : toolButtons_->buttons()) {
        button->setVisible(boardState.position && !isUnchecked);
    }
    const bool isUnsureScan = isUnchecked && game.origin == game::Origin::scanned;
    accept_->setVisible(isUnsureScan && !boardState.hasOpenWalls);
    plainBoxes_->setVisible(isUnsureScan && boardState.hasOpenWalls &&
                            boardState.layout.has(puzzle::House::Kind::box));
    undo_->setVisible(gameModel_.canUndo());
}

} // namespace sudokucam::board
