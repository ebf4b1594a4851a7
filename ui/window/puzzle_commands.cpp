#include "window/puzzle_commands.h"

#include "model/locations.h"
#include "model/session.h"
#include "model/settings_store.h"
#include "puzzle/text_writer.h"
#include "source/file_access.h"
#include "window/actions.h"
#include "window/board_printout.h"
#include "window/puzzle_chooser.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QPrintDialog>
#include <QPrinter>

namespace sudokucam::window {

PuzzleCommands::PuzzleCommands(model::Session& session, model::SettingsStore& settings, QWidget& window)
    : QObject(&window), workbench_(session.workbench()), settings_(settings), window_(window) {
    model::PuzzleOpener& opener = session.feed().puzzleOpener();
    connect(&opener, &model::PuzzleOpener::puzzleOpened, this, &PuzzleCommands::opened);
    connect(&opener, &model::PuzzleOpener::listOpened, this, [this, &opener](const model::PuzzleList& list) {
        delete window_.findChild<PuzzleChooser*>();
        auto* chooser = new PuzzleChooser(opener, list, &window_);
        connect(chooser, &PuzzleChooser::chosen, &workbench_, &model::Workbench::open);
        connect(chooser, &PuzzleChooser::chosen, this, &PuzzleCommands::opened);
        chooser->open();
    });
}

void PuzzleCommands::addTo(QMenu& menu) {
    const auto add = [&](const QString& text, const QKeySequence& keys, const QString& tip,
                         void (PuzzleCommands::*command)()) {
        QAction* action = addCommand(menu, text, keys, tip);
        const auto enable = [this, action] { action->setEnabled(!workbench_.sheet().isBlank()); };
        enable();
        connect(&workbench_, &model::Workbench::changed, action, enable);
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
        QString::fromStdString(puzzle::toString(workbench_.sheet().clues())));
    emit announced({model::Tone::success, tr("Puzzle copied"), {}});
}

// The camera may change the board while a dialog is open, so each command takes a copy first.

void PuzzleCommands::save() {
    askAndWrite(tr("Save Puzzle As"),
                {{tr("Nine rows"), {"sdk"}}, {tr("Simple Sudoku"), {"ss"}}, {tr("One line"), {"sdm"}}},
                [clues = workbench_.sheet().clues()](const QString& suffix) {
                    using enum puzzle::TextFormat;
                    return QByteArray::fromStdString(
                        puzzle::toText(clues, suffix == "ss" ? ss : (suffix == "sdm" ? sdm : sdk)));
                });
}

void PuzzleCommands::exportPdf() {
    askAndWrite(tr("Export PDF"), {{tr("PDF"), {"pdf"}}},
                [face = workbench_.face()](const QString&) { return boardAsPdf(face); });
}

void PuzzleCommands::print() {
    auto* dialog = new QPrintDialog(&window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    connect(dialog, qOverload<QPrinter*>(&QPrintDialog::accepted), this,
            [this, face = workbench_.face()](QPrinter* printer) {
                if (!printBoard(*printer, face)) {
                    emit announced({model::Tone::error, tr("The puzzle could not be printed"),
                                    tr("Check the printer, or export a PDF.")});
                }
            });
    dialog->open();
}

void PuzzleCommands::askAndWrite(const QString& title, const std::vector<FileKind>& kinds,
                                 const Contents& contents) {
    QFileDialog* dialog = askWhereToSave(window_, title, settings_.current().openFolder,
                                         "sudoku." + kinds.front().suffixes.front(), kinds);
    connect(dialog, &QFileDialog::fileSelected, this, [this, contents](const QString& path) {
        settings_.set(&model::Settings::openFolder, QFileInfo(path).path());
        disk_.add([this, path,
                   bytes = contents(QFileInfo(path).suffix().toLower())]() -> model::DiskQueue::Sequel {
            model::Message outcome{model::Tone::success, tr("Saved %1").arg(model::displayPath(path)), {}};
            try {
                source::writeWholeFile(path, bytes);
            } catch (const source::FileError& error) {
                outcome = {model::Tone::error, tr("The puzzle could not be saved"), error.text()};
            }
            return [this, outcome] { emit announced(outcome); };
        });
    });
}

} // namespace sudokucam::window
