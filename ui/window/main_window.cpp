#include "window/main_window.h"

#include "board/board_panel.h"
#include "menus/camera_menu.h"
#include "menus/file_menu.h"
#include "menus/help_menu.h"
#include "menus/puzzle_commands.h"
#include "menus/recognition_menu.h"
#include "menus/screen_command.h"
#include "menus/snapshot_commands.h"
#include "menus/view_menu.h"
#include "session/mime_content.h"
#include "session/session.h"
#include "session/settings_store.h"
#include "widgets/look.h"
#include "window/status_bar.h"
#include "window/unsaved_work.h"
#include "window/video_area.h"

#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QWindow>

namespace sudokucam::window {
namespace {

constexpr QSize kFirstSize(1664, 720); // 720p beside the board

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

MainWindow::MainWindow(session::Session& session, session::SettingsStore& settings,
                       const QString& snapshotFolder)
    : session_(session), settings_(settings), screen_(new menus::ScreenCommand(session.feed(), *this)) {
    setWindowIcon(widgets::applicationIcon());
    setAcceptDrops(true);

    auto* videoArea = new VideoArea(session, this);
    setCentralWidget(videoArea);
    setStatusBar(new StatusBar(session, this));

    auto* snapshots = new menus::SnapshotCommands(snapshotFolder, *this);
    connect(snapshots, &menus::SnapshotCommands::announced, videoArea, &VideoArea::announce);

    auto* puzzles = new menus::PuzzleCommands(session, settings, *this);
    connect(puzzles, &menus::PuzzleCommands::announced, videoArea, &VideoArea::announce);
    auto* boardMenu = new board::BoardMenu(session, this);
    QDockWidget* dock = dockBoard(*boardMenu, *videoArea);
    connect(puzzles, &menus::PuzzleCommands::opened, dock, &QWidget::show);

    auto* fileMenu = new menus::FileMenu(session, settings, *snapshots, *puzzles, this);
    connect(videoArea, &VideoArea::openRequested, fileMenu, &menus::FileMenu::chooseFile);
    connect(fileMenu, &menus::FileMenu::screenRequested, screen_, &menus::ScreenCommand::run);
    connect(screen_, &menus::ScreenCommand::failed, this, [this, videoArea](const wording::Message& message) {
        session_.feed().stopWaiting();
        videoArea->announce(message);
    });
    addMenu(fileMenu);
    addMenu(new menus::CameraMenu(session, settings, this));
    addMenu(new menus::ViewMenu(session, settings, this));
    addMenu(boardMenu);
    addMenu(new menus::RecognitionMenu(session, this));
    addMenu(new menus::HelpMenu(session.workbench(), snapshotFolder, this));

    connect(&session, &session::Session::changed, this, &MainWindow::refreshTitle);
    refreshTitle();
    restoreSize();
    restoreState(settings.current().windowLayout);
    dock->findChild<board::BoardPanel*>()->setFocus();
}

QDockWidget* MainWindow::dockBoard(board::BoardMenu& menu, const VideoArea& videoArea) {
    auto* dock = new QDockWidget(tr("Board"), this);
    dock->setObjectName("board"); // names it in the saved layout
    dock->setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    auto* panel = new board::BoardPanel(session_, menu, dock);
    dock->setWidget(scrollingWhenShort(panel));
    addDockWidget(Qt::RightDockWidgetArea, dock);
    connect(&videoArea, &VideoArea::cellClicked, dock, [this, dock](puzzle::Cell cell) {
        if (session_.workbench().face().cells[cell].isUnread) {
            dock->show(); // to take the key
        }
    });
    connect(&videoArea, &VideoArea::cellClicked, panel, &board::BoardPanel::pointAt);
    connect(&menu, &board::BoardMenu::used, panel, [dock, panel] {
        dock->show();
        if (!panel->isAncestorOf(QApplication::focusWidget())) {
            panel->setFocus();
        }
    });

    QAction* toggle = dock->toggleViewAction();
    toggle->setText(tr("Show &Board"));
    toggle->setShortcut(Qt::Key_F9);
    menu.addAction(toggle);
    connect(toggle, &QAction::triggered, panel, qOverload<>(&QWidget::setFocus));
    return dock;
}

void MainWindow::addMenu(QMenu* menu) {
    menuBar()->addMenu(menu);
    addAction(menu->menuAction()); // keeps its shortcuts alive in full screen, where the bar is hidden
}

void MainWindow::refreshTitle() {
    const QString program = QStringLiteral("SudokuCam");
    QString source = session_.feed().state().title;
    // To Qt, a single [*] is the place for a "modified" mark.
    setWindowTitle(source.isEmpty() ? program : tr("%1 – %2").arg(source.replace("[*]", "[*][*]"), program));
}

void MainWindow::restoreSize() {
    if (restoreGeometry(settings_.current().windowGeometry)) {
        // Starting without menus would leave people wondering how to get out.
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, false));
        return;
    }
    const QSize bars(0, menuBar()->sizeHint().height() + statusBar()->sizeHint().height());
    const QSize room = (widgets::roomOnScreen(*this) - bars).boundedTo(kFirstSize);
    resize(room + bars);
}

void MainWindow::scanScreen() {
    screen_->run();
}

void MainWindow::showEvent(QShowEvent* event) {
    windowHandle()->installEventFilter(this);
    QMainWindow::showEvent(event);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    // Wayland never says that a window is minimised. It only stops exposing it.
    if (watched == windowHandle() && event->type() == QEvent::Expose) {
        session_.setWatched(windowHandle()->isExposed() && !isMinimized());
    }
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange) {
        menuBar()->setVisible(!isFullScreen());
        session_.setWatched(!isMinimized());
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayDropWork_ && !session_.workbench().secureWork()) {
        event->ignore();
        askToDropWork(session_.workbench(), *this, [this] {
            mayDropWork_ = true;
            close();
        });
        return;
    }
    settings_.set(&session::Settings::windowGeometry, saveGeometry());
    settings_.set(&session::Settings::windowLayout, saveState());
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (session::holdsSomethingToOpen(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction); // never a move, after which the sender would delete its file
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    session_.feed().openMimeData(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace sudokucam::window
