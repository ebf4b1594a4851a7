#include "menus/file_menu.h"

#include "formats/format_table.h"
#include "menus/export_dialog.h"
#include "menus/language_dialog.h"
#include "menus/puzzle_commands.h"
#include "menus/snapshot_commands.h"
#include "session/session.h"
#include "session/settings_store.h"
#include "widgets/actions.h"
#include "widgets/file_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImageReader>

namespace sudokucam::menus {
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
    addSeparator();
    addOutputCommands(snapshots, puzzles);
    addSeparator();
    QAction* preferences = widgets::addCommand(*this, tr("Se&ttings…"), Qt::CTRL | Qt::Key_Comma,
                                               tr("The theme, the camera and how puzzles are read"));
    preferences->setMenuRole(QAction::PreferencesRole);
    connect(preferences, &QAction::triggered, this, &FileMenu::settingsRequested);
    //: Keep the English word beside yours, for someone who cannot read this language.
    connect(widgets::addCommand(*this, tr("&Language…"), {}, {}), &QAction::triggered, this, [this] {
        auto* dialog = new LanguageDialog(settings_, parentWidget());
        connect(dialog, &QInputDialog::textValueSelected, this, &FileMenu::languageChosen);
        dialog->open();
    });
    // Spelt out, because some desktops give QKeySequence::Quit no key.
    QAction* quit = widgets::addCommand(*this, tr("&Quit"), Qt::CTRL | Qt::Key_Q, {});
    quit->setMenuRole(QAction::QuitRole);
    connect(quit, &QAction::triggered, window, &QWidget::close);
}

void FileMenu::addOutputCommands(SnapshotCommands& snapshots, PuzzleCommands& puzzles) {
    const auto hasPicture = [this] { return session_.snapshot().has_value(); };
    const auto hasPuzzle = [this] { return !session_.gameModel().game().isBlank(); };
    const auto add = [this](QMenu& menu, const QString& text, const QKeySequence& keys, const QString& tip,
                            const std::function<bool()>& applies, const std::function<void()>& run) {
        QAction* action = widgets::addCommand(menu, text, keys, tip);
        widgets::refreshOnChange(session_, *action, [action, applies] { action->setEnabled(applies()); });
        connect(action, &QAction::triggered, this, run);
        return action;
    };
    QMenu& save = *addMenu(tr("&Save"));
    saveSnapshot_ =
        add(save, tr("&Snapshot"), QKeySequence::Save, tr("Save the picture as it is shown, at full size"),
            hasPicture, [this, &snapshots] { snapshots.save(session_.snapshot().value()); });
    add(save, tr("&Game…"), Qt::CTRL | Qt::Key_U, tr("Save the puzzle with your progress"), hasPuzzle,
        [&puzzles] { puzzles.save(); });
    QMenu& copy = *addMenu(tr("&Copy"));
    add(copy, tr("&Snapshot"), QKeySequence::Copy, tr("Put the picture as it is shown on the clipboard"),
        hasPicture, [this, &snapshots] { snapshots.copy(session_.snapshot().value()); });
    add(copy, tr("&Clues"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
        tr("Put the clues on the clipboard, as a line of text"), hasPuzzle,
        [&puzzles] { puzzles.copyClues(); });
    add(
        *this, tr("&Export…"), Qt::CTRL | Qt::Key_E,
        tr("Save or copy in another form: a PDF, a link, the straightened grid, all layers"),
        [=] { return hasPicture() || hasPuzzle(); },
        [this, &snapshots, &puzzles] {
            (new ExportDialog(session_, snapshots, puzzles, parentWidget()))->open();
        });
    add(*this, tr("Pr&int…"), QKeySequence::Print, tr("Print the puzzle, and what the board shows"),
        hasPuzzle, [&puzzles] { puzzles.print(); });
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
