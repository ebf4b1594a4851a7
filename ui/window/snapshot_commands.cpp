#include "window/snapshot_commands.h"

#include "model/locations.h"

#include <QDateTime>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace sudokucam::window {

SnapshotCommands::SnapshotCommands(const QString& folder, QWidget& window)
    : QObject(&window), window_(window),
      lastFolder_(QStandardPaths::writableLocation(QStandardPaths::PicturesLocation)), writer_(folder) {
    connect(&writer_, &model::SnapshotWriter::saved, this, [this](const QString& path) {
        lastFolder_ = QFileInfo(path).path();
        emit announced({model::Tone::success, tr("Saved %1").arg(model::displayPath(path)), {}});
    });
    connect(&writer_, &model::SnapshotWriter::copied, this, [this] {
        emit announced({model::Tone::success, tr("Snapshot copied"), {}});
    });
    connect(&writer_, &model::SnapshotWriter::failed, this, &SnapshotCommands::offerAnotherPlace);
}

void SnapshotCommands::save(const model::Snapshot& snapshot) {
    writer_.save(snapshot);
}

void SnapshotCommands::copy(const model::Snapshot& snapshot) {
    writer_.copy(snapshot);
}

void SnapshotCommands::saveAs(const model::Snapshot& snapshot) {
    auto* dialog = new QFileDialog(&window_, tr("Save Snapshot As"),
                                   QDir(lastFolder_).exists() ? lastFolder_ : QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    const QString jpeg = tr("JPEG picture (*.jpg *.jpeg)");
    dialog->setNameFilters({tr("PNG picture (*.png)"), jpeg});
    dialog->setDefaultSuffix("png");
    dialog->selectFile(model::snapshotFileName(QDateTime::currentDateTime()));
    connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, jpeg](const QString& filter) {
        dialog->setDefaultSuffix(filter == jpeg ? "jpg" : "png");
    });
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, snapshot](const QString& path) { writer_.saveAs(snapshot, path); });
    dialog->open();
}

void SnapshotCommands::offerAnotherPlace(const QString& error, const model::Snapshot& snapshot) {
    auto* box =
        new QMessageBox(QMessageBox::Warning, tr("Snapshot Not Saved"), {}, QMessageBox::Cancel, &window_);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(tr("The snapshot could not be saved.\n\n%1").arg(error));
    box->setDefaultButton(box->addButton(tr("Save &Elsewhere…"), QMessageBox::AcceptRole));
    connect(box, &QMessageBox::finished, this, [this, box, snapshot] {
        if (box->buttonRole(box->clickedButton()) == QMessageBox::AcceptRole) {
            saveAs(snapshot);
        }
    });
    box->open();
}

} // namespace sudokucam::window
