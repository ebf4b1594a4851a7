#include "menus/snapshot_commands.h"

#include "store/file_access.h"
#include "widgets/file_dialog.h"

#include <QDateTime>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace sudokucam::menus {

SnapshotCommands::SnapshotCommands(const QString& folder, QWidget& window)
    : QObject(&window), window_(window),
      lastFolder_(QStandardPaths::writableLocation(QStandardPaths::PicturesLocation)), writer_(folder) {
    connect(&writer_, &session::SnapshotWriter::saved, this, [this](const QString& path) {
        lastFolder_ = QFileInfo(path).path();
        emit announced({wording::Tone::success, tr("Saved %1").arg(store::displayPath(path)), {}});
    });
    connect(&writer_, &session::SnapshotWriter::copied, this, [this] {
        emit announced({wording::Tone::success, tr("Snapshot copied"), {}});
    });
    connect(&writer_, &session::SnapshotWriter::failed, this, &SnapshotCommands::offerAnotherPlace);
}

void SnapshotCommands::save(const session::Snapshot& snapshot) {
    writer_.save(snapshot);
}

void SnapshotCommands::copy(const session::Snapshot& snapshot) {
    writer_.copy(snapshot);
}

void SnapshotCommands::saveAs(const session::Snapshot& snapshot) {
    QFileDialog* dialog = widgets::askWhereToSave(
        window_, tr("Save Snapshot As"), lastFolder_, session::snapshotFileName(QDateTime::currentDateTime()),
        {{tr("PNG picture"), {"png"}}, {tr("JPEG picture"), {"jpg", "jpeg"}}});
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, snapshot](const QString& path) { writer_.saveAs(snapshot, path); });
}

void SnapshotCommands::offerAnotherPlace(const QString& error, const session::Snapshot& snapshot) {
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

} // namespace sudokucam::menus
