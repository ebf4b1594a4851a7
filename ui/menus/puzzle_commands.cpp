#include "menus/puzzle_commands.h"

#include "board/board_printout.h"
#include "board/puzzle_chooser.h"
#include "notation/text_writer.h"
#include "session/session.h"
#include "session/settings_store.h"
#include "store/file_access.h"
#include "widgets/actions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QPrintDialog>
#include <QPrinter>

namespace sudokucam::menus {

PuzzleCommands::PuzzleCommands(session::Session& session, session::SettingsStore& settings, QWidget& window)
    : QObject(&window), workbench_(session.workbench()), settings_(settings), window_(window) {
    session::PuzzleOpener& opener = session.feed().puzzleOpener();
    connect(&opener, &session::PuzzleOpener::puzzleOpened, this, &PuzzleCommands::opened);
    connect(&opener, &session::PuzzleOpener::listOpened, this,
            [this, &opener](const formats::PuzzleList& list) {
                delete window_.findChild<board::PuzzleChooser*>();
                auto* chooser = new board::PuzzleChooser(opener, list, &window_);
                connect(chooser, &board::PuzzleChooser::chosen, &workbench_, &game::Workbench::open);
                connect(chooser, &board::PuzzleChooser::chosen, this, &PuzzleCommands::opened);
                chooser->open();
            });
}

void PuzzleCommands::addTo(QMenu& menu) {
    const auto add = [&](const QString& text, const QKeySequence& keys, const QString& tip,
                         void (PuzzleCommands::*command)()) {
        QAction* action = widgets::addCommand(menu, text, keys, tip);
        const auto enable = [this, action] { action->setEnabled(!workbench_.game().isBlank()); };
        enable();
        connect(&workbench_, &game::Workbench::changed, action, enable);
        connect(action, &QAction::triggered, this, command);
    };
    add(tr("Copy Pu&zzle"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
        tr("Put the clues on the clipboard, as 81 characters"), &PuzzleCommands::copy);
    add(tr("Sa&ve Puzzle As…"), Qt::CTRL | Qt::Key_U, tr("Save the clues as text"), &PuzzleCommands::save);
    add(tr("&Export PDF…"), Qt::CTRL | Qt::Key_E, tr("Save the puzzle, and what the board shows, as pages"),
        &PuzzleCommands::exportPdf);
    add(tr("P&rint…"), QKeySequence::Print, tr("Print the puzzle, and what the board shows"),
        &PuzzleCommands::print);
}

void PuzzleCommands::copy() {
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(puzzle::toString(workbench_.game().clues())));
    emit announced({wording::Tone::success, tr("Puzzle copied"), {}});
}

// The camera may change the board while a dialog is open, so each command takes a copy first.

void PuzzleCommands::save() {
    askAndWrite(tr("Save Puzzle As"),
                {{tr("Nine rows"), {"sdk"}}, {tr("Simple Sudoku"), {"ss"}}, {tr("One line"), {"sdm"}}},
                [clues = workbench_.game().clues()](const QString& suffix) {
                    using enum notation::TextFormat;
                    return QByteArray::fromStdString(
                        notation::toText(clues, suffix == "ss" ? ss : (suffix == "sdm" ? sdm : sdk)));
                });
}

void PuzzleCommands::exportPdf() {
    askAndWrite(tr("Export PDF"), {{tr("PDF"), {"pdf"}}},
                [face = workbench_.face()](const QString&) { return board::boardAsPdf(face); });
}

void PuzzleCommands::print() {
    auto* dialog = new QPrintDialog(&window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    connect(dialog, qOverload<QPrinter*>(&QPrintDialog::accepted), this,
            [this, face = workbench_.face()](QPrinter* printer) {
                if (!board::printBoard(*printer, face)) {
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
                   bytes = contents(QFileInfo(path).suffix().toLower())]() -> store::DiskQueue::FollowUp {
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
