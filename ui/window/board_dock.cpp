#include "window/board_dock.h"

#include "board/board_menu.h"
#include "board/board_panel.h"
#include "session/session.h"
#include "widgets/actions.h"

#include <QApplication>
#include <QLayout>
#include <QMainWindow>
#include <QResizeEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace sudokucam::window {

namespace {

/// Wraps the panel in a scroll area, for small screens with a large scale factor.
QWidget* scrollingWhenShort(QWidget* panel) {
    auto* area = new QScrollArea(panel->parentWidget());
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(panel);
    area->setMinimumWidth(panel->minimumSizeHint().width() + area->verticalScrollBar()->sizeHint().width());
    return area;
}

} // namespace

BoardDock::BoardDock(session::Session& session, board::BoardMenu& menu, QMainWindow& window, QWidget& video)
    : QDockWidget(tr("Board"), &window), session_(session), window_(window), video_(video),
      panel_(new board::BoardPanel(session, menu, this)) {
    setObjectName("board"); // names it in the saved layout
    setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
    setFeatures(DockWidgetClosable);
    setTitleBarWidget(new QWidget(this)); // no title bar: the mode bar has the button to hide it
    setWidget(scrollingWhenShort(panel_));
    window.addDockWidget(Qt::RightDockWidgetArea, this);
    window.installEventFilter(this);

    QAction* toggle = toggleViewAction();
    toggle->setText(tr("Show &Board"));
    toggle->setShortcut(Qt::Key_F9);
    toggle->setStatusTip(tr("Keep, correct, type or play a puzzle"));
    menu.addAction(toggle);
    connect(toggle, &QAction::triggered, this, [this](bool isOn) {
        if (isOn) {
            showAndFocus();
        }
    });
    connect(&menu, &board::BoardMenu::used, this, &BoardDock::showAndFocus);
    connect(&session, &session::Session::boardNeeded, this, &BoardDock::showAndFocus);
    connect(&session, &session::Session::changed, this, &BoardDock::refresh);
    connect(&session.gameModel(), &game::GameModel::saveErrorChanged, this, &BoardDock::refresh);
}

void BoardDock::restoreLayout(const QByteArray& saved) {
    isChosen_ = window_.restoreState(saved);
    refresh();
    (isHidden() ? &video_ : panel_)->setFocus();
}

QByteArray BoardDock::saveLayout() {
    setAlone(false);
    window_.layout()->activate();
    return isChosen_ ? window_.saveState() : QByteArray();
}

void BoardDock::showAndFocus() {
    isChosen_ = true;
    show();
    refresh();
    if (!panel_->isAncestorOf(QApplication::focusWidget())) {
        panel_->setFocus();
    }
}

void BoardDock::selectClickedCell(puzzle::Cell cell) {
    const game::CellState& shown = session_.gameModel().boardState().cells[cell];
    if (shown.isUnread || shown.isDoubtful) {
        showAndFocus(); // so that the user can type the digit
    }
    panel_->select(cell);
}

void BoardDock::edit(puzzle::Cell cell) {
    showAndFocus();
    panel_->select(cell);
}

void BoardDock::closeEvent(QCloseEvent* event) {
    isChosen_ = true;
    setAlone(false);
    QDockWidget::closeEvent(event);
}

void BoardDock::refresh() {
    const capture::SourceState& source = session_.feed().state();
    const game::Game& game = session_.gameModel().game();
    const bool isNeeded = source.phase == capture::Phase::failed && !game.isBlank();
    // Once the user has typed or opened a puzzle, the board is no longer hidden automatically.
    isChosen_ |= !isHidden() && session_.gameModel().keystrokes() > 0;
    if (!isChosen_ && (source.phase != capture::Phase::opening || !window_.isVisible()) &&
        isHidden() == isNeeded) {
        setVisible(isNeeded);
        (isNeeded ? panel_ : &video_)->setFocus();
    }
    setAlone(isNeeded && session_.feed().isIdleWithoutCamera() &&
             session_.gameModel().saveError().isEmpty() && !isHidden());
    if (const int side = isHidden() ? 0 : game.side(); std::exchange(side_, side) != side) {
        updateWidth();
    }
}

void BoardDock::setAlone(bool isAlone) {
    if (video_.isHidden() != isAlone) {
        video_.setHidden(isAlone);
        updateWidth();
    }
}

void BoardDock::updateWidth() {
    if (video_.isHidden() || isHidden()) {
        return;
    }
    window_.layout()->activate();
    const int comfortable = panel_->comfortableWidth(video_.height());
    const bool isUsual = session_.gameModel().game().side() <= puzzle::kClassicSide;
    const int wanted = draggedShare_ > 0 && isUsual ? qRound(draggedShare_ * window_.width()) : comfortable;
    // Without an answer, the video area shows buttons and needs more width.
    const int left = video_.minimumWidth() * (session_.snapshot() && !session_.canMarkCorners() ? 1 : 2);
    window_.resizeDocks({this}, {std::min(wanted, window_.width() - left)}, Qt::Horizontal);
}

bool BoardDock::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &window_ && event->type() == QEvent::Resize) {
        QTimer::singleShot(0, this, &BoardDock::updateWidth); // once the window is laid out
    } else if (watched == &window_ && event->type() == QEvent::MouseButtonRelease && isVisible() &&
               !video_.isHidden()) {
        // The divider is the only part of the main window itself that gets clicks.
        draggedShare_ = 1. * width() / window_.width();
    }
    return QDockWidget::eventFilter(watched, event);
}

} // namespace sudokucam::window
