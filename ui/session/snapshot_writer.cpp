#include "session/snapshot_writer.h"

#include "media/picture_writer.h"

#include <QClipboard>
#include <QDateTime>
#include <QGuiApplication>

#include <utility>

namespace sudokucam::session {

SnapshotWriter::SnapshotWriter(QString folder) : folder_(std::move(folder)) {}

void SnapshotWriter::save(const Snapshot& snapshot) {
    renderThen(snapshot,
               [this, folder = folder_, time = QDateTime::currentDateTime()](const QImage& picture) {
                   return [this, path = saveUnderNewName(picture, folder, time)] { emit saved(path); };
               });
}

void SnapshotWriter::saveAs(const Snapshot& snapshot, const QString& path) {
    renderThen(snapshot, [this, path](const QImage& picture) {
        media::savePicture(picture, path);
        return [this, path] { emit saved(path); };
    });
}

void SnapshotWriter::copy(const Snapshot& snapshot) {
    renderThen(snapshot, [this](const QImage& picture) {
        return [this, picture] {
            QGuiApplication::clipboard()->setImage(picture);
            emit copied();
        };
    });
}

void SnapshotWriter::renderThen(const Snapshot& snapshot,
                                const std::function<store::DiskQueue::FollowUp(const QImage&)>& use) {
    disk_.add([this, snapshot, use]() -> store::DiskQueue::FollowUp {
        try {
            return use(render(snapshot));
        } catch (const std::exception& error) {
            return [this, snapshot, message = QString::fromUtf8(error.what())] {
                emit failed(message, snapshot);
            };
        }
    });
}

} // namespace sudokucam::session
