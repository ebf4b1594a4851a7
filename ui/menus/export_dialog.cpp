#include "menus/export_dialog.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace sudokucam::menus {

ExportDialog::ExportDialog(session::Session& session, SnapshotCommands& snapshots, PuzzleCommands& puzzles,
                           QWidget* window)
    : QDialog(window), list_(new QListWidget(this)) {
    setWindowTitle(tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);
    list_->setAccessibleName(tr("What to export"));
    list_->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    addPictures(session, snapshots);
    addGameForms(session.gameModel(), puzzles);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    QPushButton* save = buttons->addButton(tr("&Save"), QDialogButtonBox::ActionRole);
    QPushButton* copy = buttons->addButton(tr("C&opy"), QDialogButtonBox::ActionRole);
    auto* column = new QVBoxLayout(this);
    column->addWidget(list_);
    column->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(save, &QPushButton::clicked, this, [this] { finishWith(&Form::save); });
    connect(copy, &QPushButton::clicked, this, [this] { finishWith(&Form::copy); });
    connect(list_, &QListWidget::itemDoubleClicked, this,
            [save, copy] { (save->isEnabled() ? save : copy)->click(); });
    connect(list_, &QListWidget::currentRowChanged, this, [this, save, copy](int row) {
        save->setEnabled(row >= 0 && forms_[row].save);
        copy->setEnabled(row >= 0 && forms_[row].copy);
        (save->isEnabled() ? save : copy)->setDefault(true);
    });
    list_->setCurrentRow(0);
}

void ExportDialog::add(const QString& title, Form form) {
    forms_.push_back(std::move(form));
    list_->addItem(title);
}

// The snapshots are taken now, as the video may move on while the dialog is open.
void ExportDialog::addPictures(session::Session& session, SnapshotCommands& snapshots) {
    for (const auto& [title, taken] :
         {std::pair(tr("Snapshot, as PNG or JPEG"), session.snapshot()),
          std::pair(tr("The grid alone, straightened"), session.straightened())}) {
        if (taken) {
            add(title, {[&snapshots, snapshot = *taken] { snapshots.saveAs(snapshot); },
                        [&snapshots, snapshot = *taken] { snapshots.copy(snapshot); }});
        }
    }
    for (const auto& [title, form] :
         {std::pair(tr("All layers, on one sheet"), session::SnapshotForm::layerSheet),
          std::pair(tr("All layers, one picture a stage"), session::SnapshotForm::slides)}) {
        const auto trace = [&session, wanted = form] {
            session::DebugView debugView = session.debugView();
            debugView.pendingLayerExport = wanted;
            session.setDebugView(debugView);
        };
        if (session.snapshot()) {
            add(title, {trace, {}});
        }
    }
}

void ExportDialog::addGameForms(const game::GameModel& gameModel, PuzzleCommands& puzzles) {
    if (gameModel.game().isBlank()) {
        return;
    }
    add(tr("PDF of the board"), {[&puzzles] { puzzles.exportPdf(); }, {}});
    for (const formats::Format& format : formats::allFormats()) {
        if (format.writes(gameModel.boardState().layout) && !format.writesCluesAlone) {
            // The camera may have put another kind of puzzle on the board meanwhile.
            const auto ifItFits = [&gameModel, &format](const std::function<void()>& command) {
                return std::function([&gameModel, &format, command] {
                    format.writes(gameModel.boardState().layout) ? command() : void();
                });
            };
            add(formats::titleOf(format), {formats::suffixesOf(format).isEmpty()
                                               ? nullptr
                                               : ifItFits([&puzzles, &format] { puzzles.save(&format); }),
                                           ifItFits([&puzzles, &format] { puzzles.copyAs(format); })});
        }
    }
}

void ExportDialog::finishWith(std::function<void()> Form::*command) {
    const std::function<void()> run = forms_.at(list_->currentRow()).*command;
    accept();
    run();
}

} // namespace sudokucam::menus
