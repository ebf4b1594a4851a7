#include "window/main_window.h"

#include "board/board_menu.h"
#include "menus/camera_menu.h"
#include "menus/file_menu.h"
#include "menus/help_menu.h"
#include "menus/puzzle_commands.h"
#include "menus/screen_command.h"
#include "menus/snapshot_commands.h"
#include "menus/view_menu.h"
#include "session/mime_content.h"
#include "session/session.h"
#include "session/settings_store.h"
#include "widgets/theme.h"
#include "widgets/widget_helpers.h"
#include "window/board_dock.h"
#include "window/mode_bar.h"
#include "window/question_panel.h"
#include "window/rules_question.h"
#include "window/status_bar.h"
#include "window/unsaved_work.h"
#include "window/video_area.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDropEvent>
#include <QMenuBar>
#include <QWindow>

namespace sudokucam::window {
namespace {

constexpr QSize kFirstSize(1280, 720);

} // namespace

MainWindow::MainWindow(session::Session& session, session::SettingsStore& settings,
                       const QString& snapshotFolder)
    : session_(session), settings_(settings), screen_(new menus::ScreenCommand(session.feed(), *this)) {
    setWindowIcon(widgets::applicationIcon());
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    widgets::applyTheme(settings.current().theme);

    auto* videoArea = new VideoArea(session, this);
    setCentralWidget(videoArea);

    auto* snapshots = new menus::SnapshotCommands(snapshotFolder, *this);
    connect(snapshots, &menus::SnapshotCommands::announced, videoArea, &VideoArea::announce);

    auto* puzzles = new menus::PuzzleCommands(session, settings, *this);
    connect(puzzles, &menus::PuzzleCommands::announced, videoArea, &VideoArea::announce);
    auto* boardMenu = new board::BoardMenu(session, this);
    dock_ = new BoardDock(session, *boardMenu, *this, *videoArea);
    connect(puzzles, &menus::PuzzleCommands::opened, dock_, &BoardDock::showAndFocus);
    connect(videoArea, &VideoArea::cellClicked, dock_, &BoardDock::selectClickedCell);
    connect(videoArea, &VideoArea::correctionRequested, dock_, &BoardDock::edit);
    setStatusBar(new StatusBar(session, this));
    connect(videoArea, &VideoArea::announcedQuietly, statusBar(), &QStatusBar::showMessage);

    auto* fileMenu = new menus::FileMenu(session, settings, *snapshots, *puzzles, this);
    connect(videoArea, &VideoArea::openRequested, fileMenu, &menus::FileMenu::chooseFile);
    connect(fileMenu, &menus::FileMenu::languageChosen, this, &MainWindow::languageChosen);
    connect(fileMenu, &menus::FileMenu::screenRequested, screen_, &menus::ScreenCommand::run);
    connect(screen_, &menus::ScreenCommand::failed, this, [this, videoArea](const wording::Message& message) {
        session_.feed().stopWaiting();
        videoArea->announce(message);
    });
    auto* cameraMenu = new menus::CameraMenu(session, settings, this);
    auto* viewMenu = new menus::ViewMenu(session, this);
    connect(viewMenu, &menus::ViewMenu::zoomChosen, videoArea, &VideoArea::zoom);
    connect(fileMenu, &menus::FileMenu::settingsRequested, this,
            [this] { showSettings(menus::SettingsDialog::Page::look); });
    connect(cameraMenu, &menus::CameraMenu::settingsRequested, this,
            [this] { showSettings(menus::SettingsDialog::Page::camera); });
    for (QMenu* menu :
         std::initializer_list<QMenu*>{fileMenu, boardMenu, cameraMenu, viewMenu,
                                       new menus::HelpMenu(session.gameModel(), snapshotFolder, this)}) {
        addMenu(menu);
    }
    addToolBar(new ModeBar({boardMenu->commands().modes, viewMenu->hideAllLayers(),
                            *dock_->toggleViewAction(), fileMenu->saveSnapshot()},
                           this));

    connect(&session, &session::Session::changed, this, &MainWindow::refreshTitle);
    refreshTitle();
    restoreSize();
    auto* rulesQuestion = new RulesQuestion(session.gameModel(), this);
    addToolBar(Qt::BottomToolBarArea, rulesQuestion);
    auto* cellQuestion = new QuestionPanel(session, this);
    addToolBarBreak(Qt::BottomToolBarArea);
    addToolBar(Qt::BottomToolBarArea, cellQuestion);
    dock_->restoreLayout(settings.current().windowLayout);
    // The saved layout may have shown or hidden these bars, so override it.
    rulesQuestion->refresh();
    cellQuestion->refresh();
}

void MainWindow::addMenu(QMenu* menu) {
    menuBar()->addMenu(menu);
    addAction(menu->menuAction()); // keeps its shortcuts alive in full screen, where the bar is hidden
}

void MainWindow::showSettings(menus::SettingsDialog::Page page) {
    auto* dialog = findChild<menus::SettingsDialog*>();
    (dialog != nullptr ? dialog : new menus::SettingsDialog(session_, settings_, this))->showPage(page);
}

bool MainWindow::event(QEvent* event) {
    // Space presses the button that has the focus, and pauses from anywhere else.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
        qobject_cast<QAbstractButton*>(focusWidget()) != nullptr) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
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
        session_.setWindowVisible(windowHandle()->isExposed() && !isMinimized());
    }
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange) {
        menuBar()->setVisible(!isFullScreen());
        session_.setWindowVisible(!isMinimized());
    } else if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        session_.gameModel().catchUp();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayQuitUnsaved_ && !session_.gameModel().flushBeforeQuit()) {
        event->ignore();
        askToQuitUnsaved(session_.gameModel(), *this, [this] {
            mayQuitUnsaved_ = true;
            close();
        });
        return;
    }
    rememberLayout();
    QMainWindow::closeEvent(event);
}

void MainWindow::rememberLayout() {
    settings_.set(&session::Settings::windowGeometry, saveGeometry());
    settings_.set(&session::Settings::windowLayout, dock_->saveLayout());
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
