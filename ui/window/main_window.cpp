#include "window/main_window.h"

#include "model/mime_content.h"
#include "model/session.h"
#include "model/settings_store.h"
#include "window/board_panel.h"
#include "window/camera_menu.h"
#include "window/file_menu.h"
#include "window/help_menu.h"
#include "window/look.h"
#include "window/puzzle_commands.h"
#include "window/recognition_menu.h"
#include "window/snapshot_commands.h"
#include "window/stage.h"
#include "window/status_bar.h"
#include "window/view_menu.h"

#include <QDockWidget>
#include <QDropEvent>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>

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

MainWindow::MainWindow(model::Session& session, model::SettingsStore& settings, const QString& snapshotFolder)
    : session_(session), settings_(settings) {
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);

    auto* stage = new Stage(session, this);
    setCentralWidget(stage);
    setStatusBar(new StatusBar(session, this));

    auto* snapshots = new SnapshotCommands(snapshotFolder, *this);
    connect(snapshots, &SnapshotCommands::announced, stage, &Stage::announce);

    auto* puzzles = new PuzzleCommands(session, settings, *this);
    connect(puzzles, &PuzzleCommands::announced, stage, &Stage::announce);
    auto* boardMenu = new BoardMenu(session, this);
    QDockWidget* dock = dockBoard(*boardMenu, *stage);
    connect(puzzles, &PuzzleCommands::opened, dock, &QWidget::show);

    auto* fileMenu = new FileMenu(session, settings, *snapshots, *puzzles, this);
    connect(stage, &Stage::openRequested, fileMenu, &FileMenu::chooseFile);
    addMenu(fileMenu);
    addMenu(new CameraMenu(session, this));
    addMenu(new ViewMenu(session, settings, this));
    addMenu(boardMenu);
    addMenu(new RecognitionMenu(session, this));
    addMenu(new HelpMenu(snapshotFolder, this));

    connect(&session, &model::Session::changed, this, &MainWindow::refreshTitle);
    refreshTitle();
    restoreSize();
    restoreState(settings.current().windowLayout);
    dock->findChild<BoardPanel*>()->setFocus();
}

QDockWidget* MainWindow::dockBoard(BoardMenu& menu, const Stage& stage) {
    auto* dock = new QDockWidget(tr("Board"), this);
    dock->setObjectName("board"); // names it in the saved layout
    dock->setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    auto* panel = new BoardPanel(session_, menu.commands(), dock);
    dock->setWidget(scrollingWhenShort(panel));
    addDockWidget(Qt::RightDockWidgetArea, dock);
    connect(&stage, &Stage::cellClicked, panel, &BoardPanel::pointAt);
    connect(&menu, &BoardMenu::used, dock, &QWidget::show);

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
    const QSize room = (roomOnScreen(*this) - bars).boundedTo(kFirstSize);
    resize(room + bars);
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange) {
        menuBar()->setVisible(!isFullScreen());
        session_.setWatched(!isMinimized());
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    settings_.set(&model::Settings::windowGeometry, saveGeometry());
    settings_.set(&model::Settings::windowLayout, saveState());
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (model::holdsSomethingToOpen(*event->mimeData())) {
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
