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

namespace sudokucam::window {

namespace {

constexpr double kUsualShare = 0.36;

/// For a small screen at a large scale.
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
    setFeatures(DockWidgetClosable | DockWidgetMovable);
    setWidget(scrollingWhenShort(panel_));
    window.addDockWidget(Qt::RightDockWidgetArea, this);
    window.installEventFilter(this);

    QAction* toggle = toggleViewAction();
    toggle->setText(tr("Show &Board"));
    toggle->setShortcut(Qt::Key_F9);
    menu.addAction(toggle);
    connect(toggle, &QAction::triggered, this, [this](bool isOn) {
        if (isOn) {
            call();
        }
    });
    connect(&menu, &board::BoardMenu::used, this, &BoardDock::call);
    connect(&session, &session::Session::changed, this, &BoardDock::refresh);
    connect(&session.workbench(), &game::Workbench::saveErrorChanged, this, &BoardDock::refresh);
}

void BoardDock::restoreLayout(const QByteArray& saved) {
    isChosen_ = window_.restoreState(saved);
    if (!isChosen_) {
        takeShare();
    }
    refresh();
    (isHidden() ? &video_ : panel_)->setFocus();
}

QByteArray BoardDock::saveLayout() {
    setAlone(false);
    window_.layout()->activate();
    return isChosen_ ? window_.saveState() : QByteArray();
}

void BoardDock::call() {
    isChosen_ = true;
    show();
    refresh();
    if (!panel_->isAncestorOf(QApplication::focusWidget())) {
        panel_->setFocus();
    }
}

void BoardDock::pointAt(puzzle::Cell cell) {
    if (session_.workbench().face().cells[cell].isUnread) {
        call(); // to take the key
    }
    panel_->pointAt(cell);
}

void BoardDock::edit(puzzle::Cell cell) {
    call();
    panel_->select(cell);
}

void BoardDock::closeEvent(QCloseEvent* event) {
    isChosen_ = true;
    setAlone(false);
    QDockWidget::closeEvent(event);
}

void BoardDock::refresh() {
    const capture::SourceState& source = session_.feed().state();
    const bool hasNoPicture = source.phase == capture::Phase::failed;
    const game::Game& game = session_.workbench().game();
    // The user's typing, or a puzzle that they opened, is not taken away.
    isChosen_ |= !isHidden() && session_.workbench().keystrokes() > 0;
    if (!isChosen_ && (source.phase != capture::Phase::opening || !window_.isVisible()) &&
        isHidden() == hasNoPicture) {
        setVisible(hasNoPicture);
        (hasNoPicture ? panel_ : &video_)->setFocus();
    }
    const bool isNothingToSay =
        source.error.isEmpty() &&
        source.fault.value_or(capture::CameraFault::noneFound) == capture::CameraFault::noneFound &&
        session_.workbench().saveError().isEmpty();
    setAlone(hasNoPicture && isNothingToSay && !isHidden() && !game.isBlank());
}

void BoardDock::setAlone(bool isAlone) {
    if (video_.isHidden() == isAlone) {
        return;
    }
    share_ = isAlone && isVisible() ? 1. * width() / window_.width() : share_;
    video_.setHidden(isAlone);
    if (!isAlone) {
        takeShare();
    }
}

void BoardDock::takeShare() {
    window_.resizeDocks({this}, {qRound((share_ > 0 ? share_ : kUsualShare) * window_.width())},
                        Qt::Horizontal);
}

bool BoardDock::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &window_ && event->type() == QEvent::Resize && !video_.isHidden()) {
        if (const int before = static_cast<QResizeEvent*>(event)->oldSize().width();
            before > 0 && before != window_.width()) {
            share_ = isVisible() && std::abs(width() - share_ * before) > 2 ? 1. * width() / before : share_;
            takeShare();
        }
    }
    return QDockWidget::eventFilter(watched, event);
}

} // namespace sudokucam::window
