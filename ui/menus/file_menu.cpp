#include "menus/file_menu.h"

#include "formats/format_table.h"
#include "menus/puzzle_commands.h"
#include "menus/snapshot_commands.h"
#include "puzzle/layout_plan.h"
#include "session/session.h"
#include "session/settings_store.h"
#include "widgets/actions.h"
#include "widgets/file_dialog.h"
#include "wording/place_wording.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImageReader>

namespace sudokucam::menus {
namespace {

void addOtherDemos(QMenu& menu, session::Feed& feed) {
    using puzzle::Rules;
    QMenu* demos = menu.addMenu(FileMenu::tr("O&ther Demos"));
    const std::array<puzzle::LayoutPlan, 6> plans{
        {{6},
         {16},
         {.rules = Rules::jigsaw, .regions = puzzle::boxLetters(puzzle::kClassicSide, 1)},
         {.rules = Rules::windoku},
         {.cages = {{1, {0}}}},
         {puzzle::kLargestSide, Rules::samurai}}};
    for (const puzzle::LayoutPlan& plan : plans) {
        const puzzle::Layout layout = puzzle::makeLayout(plan);
        QObject::connect(widgets::addCommand(*demos, wording::kindName(layout), {},
                                             FileMenu::tr("Watch it solve a rendered page of this kind")),
                         &QAction::triggered, &feed, [&feed, layout] { feed.openDemoLike(layout); });
    }
}

} // namespace
namespace {

/// Only a convenience in the dialog: files are told apart by content.
QStringList openableSuffixes() {
    const QByteArray others = " avif heic heif avi flv m2ts m4v mkv mov mp4 mpg mts ogv ts webm wmv";
    QStringList suffixes =
        QString::fromLatin1(QImageReader::supportedImageFormats().join(' ') + others).split(' ');
    for (const formats::Format& format : formats::allFormats()) {
        suffixes += formats::suffixesOf(format);
    }
    return suffixes;
}

} // namespace

FileMenu::FileMenu(session::Session& session, session::SettingsStore& settings, SnapshotCommands& snapshots,
                   PuzzleCommands& puzzles, QWidget* window)
    : QMenu(tr("&File"), window), session_(session), settings_(settings) {
    connect(widgets::addCommand(*this, tr("&Open…"), QKeySequence::Open,
                                tr("Solve the sudoku in a picture, a video or a text file")),
            &QAction::triggered, this, &FileMenu::chooseFile);
    connect(widgets::addCommand(*this, tr("&Paste"), QKeySequence::Paste,
                                tr("Open the picture, the file or the puzzle text on the clipboard")),
            &QAction::triggered, this, [this] {
                if (const QMimeData* clipboard = QGuiApplication::clipboard()->mimeData()) {
                    session_.feed().openMimeData(*clipboard);
                }
            });
    connect(
        widgets::addCommand(*this, tr("Scan the Sc&reen"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
                            tr("Hide this window for a moment, and solve the sudoku in a browser or an app")),
        &QAction::triggered, this, &FileMenu::screenRequested);
    connect(widgets::addCommand(*this, tr("Play &Demo"), Qt::CTRL | Qt::Key_D,
                                tr("Watch it solve a rendered newspaper page")),
            &QAction::triggered, &session.feed(), &session::Feed::openDemo);
    addOtherDemos(*this, session.feed());
    addPageTurn(tr("&Next Page"), Qt::Key_PageDown, 1);
    addPageTurn(tr("Previous Pa&ge"), Qt::Key_PageUp, -1);
    addSeparator();
    addSnapshotCommands(snapshots);
    addSeparator();
    puzzles.addTo(*addMenu(tr("Puzzl&e")));
    addSeparator();
    // Spelt out, because some desktops give QKeySequence::Quit no key.
    QAction* quit = widgets::addCommand(*this, tr("&Quit"), Qt::CTRL | Qt::Key_Q, {});
    quit->setMenuRole(QAction::QuitRole);
    connect(quit, &QAction::triggered, window, &QWidget::close);
}

void FileMenu::addPageTurn(const QString& text, const QKeySequence& keys, int pages) {
    QAction* action = widgets::addCommand(*this, text, keys, tr("Turn a page of the PDF"));
    widgets::follow(session_, *action, [this, action, pages] {
        const capture::SourceState& shown = session_.feed().state();
        action->setVisible(shown.pageCount > 1);
        action->setEnabled(shown.page + pages >= 0 && shown.page + pages < shown.pageCount);
    });
    connect(action, &QAction::triggered, this,
            [this, pages] { session_.feed().openPage(session_.feed().state().page + pages); });
}

void FileMenu::addSnapshotCommands(SnapshotCommands& snapshots) {
    using Taking = std::optional<session::Snapshot> (session::Session::*)() const;
    const auto bind = [this, &snapshots](QAction* action,
                                         void (SnapshotCommands::*command)(const session::Snapshot&),
                                         Taking take = &session::Session::snapshot) {
        widgets::follow(session_, *action,
                        [this, action, take] { action->setEnabled((session_.*take)().has_value()); });
        connect(action, &QAction::triggered, &snapshots, [this, &snapshots, command, take] {
            if (const auto snapshot = (session_.*take)()) {
                (snapshots.*command)(*snapshot);
            }
        });
    };

    bind(widgets::addCommand(*this, tr("&Save Snapshot"), QKeySequence::Save,
                             tr("Save the picture with its layers at once, at full resolution")),
         &SnapshotCommands::save);
    bind(widgets::addCommand(*this, tr("Save Snapshot &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                             tr("Save the picture with its layers, under a name that you choose")),
         &SnapshotCommands::saveAs);
    bind(widgets::addCommand(*this, tr("&Copy Snapshot"), QKeySequence::Copy,
                             tr("Put the picture with its layers on the clipboard")),
         &SnapshotCommands::copy);

    bind(widgets::addCommand(*this, tr("Save Stra&ightened Grid"), Qt::CTRL | Qt::ALT | Qt::Key_S,
                             tr("Save the main puzzle alone, flat and upright")),
         &SnapshotCommands::save, &session::Session::straightened);
    bind(widgets::addCommand(*this, tr("Save &Last Solved"), Qt::CTRL | Qt::SHIFT | Qt::Key_L,
                             tr("Save the sharpest frame of the last puzzle solved")),
         &SnapshotCommands::save, &session::Session::lastSolved);

    QAction* sheet =
        widgets::addCommand(*this, tr("Save All La&yers"), {},
                            tr("Save one sheet that shows and explains each layer of this frame"));
    widgets::follow(session_, *sheet, [this, sheet] { sheet->setEnabled(session_.snapshot().has_value()); });
    connect(sheet, &QAction::triggered, this, [this] {
        session::Study study = session_.study();
        study.wantsAllLayers = true;
        session_.setStudy(study);
    });
    connect(&session_, &session::Session::allLayersTraced, &snapshots, &SnapshotCommands::save);
}

void FileMenu::chooseFile() {
    QFileDialog* dialog = widgets::askWhatToOpen(*parentWidget(), tr("Open a Picture, Video or Puzzle"),
                                                 settings_.current().openFolder,
                                                 {tr("Pictures, videos and puzzles"), openableSuffixes()});
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        settings_.set(&session::Settings::openFolder, QFileInfo(path).path());
        session_.feed().openFile(path);
    });
}

} // namespace sudokucam::menus
