#include "menus/puzzle_commands.h"

#include "board/board_printout.h"
#include "board/puzzle_chooser.h"
#include "formats/format_table.h"
#include "formats/json_records.h"
#include "game/moves.h"
#include "session/session.h"
#include "session/settings_store.h"
#include "store/file_access.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPrintDialog>
#include <QPrinter>

namespace sudokucam::menus {

PuzzleCommands::PuzzleCommands(session::Session& session, session::SettingsStore& settings, QWidget& window)
    : QObject(&window), gameModel_(session.gameModel()), settings_(settings), window_(window) {
    session::PuzzleOpener& opener = session.feed().puzzleOpener();
    connect(&opener, &session::PuzzleOpener::puzzleOpened, this, &PuzzleCommands::opened);
    connect(&opener, &session::PuzzleOpener::listOpened, this,
            [this, &opener](const formats::PuzzleList& list) {
                delete window_.findChild<board::PuzzleChooser*>();
                auto* chooser = new board::PuzzleChooser(opener, list, &window_);
                connect(chooser, &board::PuzzleChooser::chosen, &gameModel_, &game::GameModel::openItem);
                connect(chooser, &board::PuzzleChooser::chosen, this, &PuzzleCommands::opened);
                chooser->open();
            });
}

void PuzzleCommands::copyClues() {
    const game::Game& game = gameModel_.game();
    const notation::PlayedPuzzle bare{game.layout(), game.clues(), notation::Progress(game.layout().side())};
    QGuiApplication::clipboard()->setText(QString::fromStdString(
        game.layout() == puzzle::Layout::classic() ? puzzle::toString(bare.clues)
                                                   : formats::jsonObject(formats::recordFields(bare))));
    emit announced({wording::Tone::success, tr("Puzzle copied"), {}});
}

void PuzzleCommands::copyAs(const formats::Format& format) {
    const std::string text = format.write(game::toPlayedPuzzle(gameModel_.game(), gameModel_.boardState()));
    QGuiApplication::clipboard()->setText(QString::fromStdString(text).trimmed());
    emit announced({wording::Tone::success, tr("Game copied"), {}});
}

// The camera may change the board while a dialog is open, so each command takes a copy first.

void PuzzleCommands::save(const formats::Format* only) {
    const notation::PlayedPuzzle played = game::toPlayedPuzzle(gameModel_.game(), gameModel_.boardState());
    std::vector<formats::Format> forms;
    std::ranges::copy_if(formats::allFormats(), std::back_inserter(forms),
                         [&](const formats::Format& format) {
                             return format.writes(played.layout) && !formats::suffixesOf(format).isEmpty() &&
                                    (only == nullptr || only == &format);
                         });
    // If there is progress, default to a format that keeps it.
    if (played.progress != notation::Progress(played.layout.side())) {
        std::stable_partition(forms.begin(), forms.end(),
                              [](const formats::Format& format) { return !format.writesCluesAlone; });
    }
    std::vector<widgets::FileKind> kinds;
    for (const formats::Format& format : forms) {
        const QString title = formats::titleOf(format);
        kinds.push_back({format.writesCluesAlone ? tr("%1, clues only").arg(title) : title,
                         formats::suffixesOf(format).first(1)});
    }
    askAndWrite(tr("Save Puzzle As"), kinds, [played, forms](const QString& suffix) {
        const auto named = std::ranges::find_if(forms, [&](const formats::Format& format) {
            return formats::suffixesOf(format).front() == suffix;
        });
        return QByteArray::fromStdString((named == forms.end() ? forms.front() : *named).write(played));
    });
}

void PuzzleCommands::exportPdf() {
    askAndWrite(
        tr("Export PDF"), {{tr("PDF"), {"pdf"}}},
        [boardState = gameModel_.boardState()](const QString&) { return board::boardAsPdf(boardState); });
}

void PuzzleCommands::print() {
    auto* dialog = new QPrintDialog(&window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    connect(dialog, qOverload<QPrinter*>(&QPrintDialog::accepted), this,
            [this, boardState = gameModel_.boardState()](QPrinter* printer) {
                if (!board::printBoard(*printer, boardState)) {
                    emit announced({wording::Tone::error, tr("The puzzle could not be printed"),
                                    tr("Check the printer, or export a PDF.")});
                }
            });
    dialog->open();
}

void PuzzleCommands::askAndWrite(const QString& title, const std::vector<widgets::FileKind>& kinds,
                                 const Contents& contents) {
    QFileDialog* dialog = widgets::askWhereToSave(window_, title, settings_.current().openFolder,
                                                  "sudoku." + kinds.front().suffixes.front(), kinds);
    connect(dialog, &QFileDialog::fileSelected, this, [this, contents](const QString& path) {
        settings_.set(&session::Settings::openFolder, QFileInfo(path).path());
        disk_.add([this, path,
                   bytes = contents(QFileInfo(path).suffix().toLower())]() -> store::JobQueue::FollowUp {
            wording::Message outcome{
                wording::Tone::success, tr("Saved %1").arg(store::displayPath(path)), {}};
            try {
                store::writeWholeFile(path, bytes);
            } catch (const store::FileError& error) {
                outcome = {wording::Tone::error, tr("The puzzle could not be saved"), error.text()};
            }
            return [this, outcome] { emit announced(outcome); };
        });
    });
}

} // namespace sudokucam::menus
