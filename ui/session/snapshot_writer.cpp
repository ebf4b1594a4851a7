#include "session/snapshot_writer.h"

#include "media/picture_writer.h"

#include <QClipboard>
#include <QDateTime>
#include <QGuiApplication>

#include <utility>

namespace sudokucam::session {

SnapshotWriter::SnapshotWriter(QString folder) : folder_(std::move(folder)) {}

void SnapshotWriter::save(const Snapshot& snapshot) {
    queue(snapshot, [this, snapshot, folder = folder_, time = QDateTime::currentDateTime()] {
        const QString path = snapshot.form == SnapshotForm::slides
                                 ? saveSlides(snapshot, folder, time)
                                 : saveUnderNewName(render(snapshot), folder, time);
        return [this, path] { emit saved(path); };
    });
}

void SnapshotWriter::saveAs(const Snapshot& snapshot, const QString& path) {
    queue(snapshot, [this, snapshot, path] {
        media::savePicture(render(snapshot), path);
        return [this, path] { emit saved(path); };
    });
}

void SnapshotWriter::copy(const Snapshot& snapshot) {
    queue(snapshot, [this, snapshot] {
        return [this, picture = render(snapshot)] {
            QGuiApplication::clipboard()->setImage(picture);
            emit copied();
        };
    });
}

void SnapshotWriter::queue(const Snapshot& snapshot, const std::function<store::JobQueue::FollowUp()>& work) {
    disk_.add([this, snapshot, work]() -> store::JobQueue::FollowUp {
        try {
            return work();
        } catch (const std::exception& error) {
            return [this, snapshot, message = QString::fromUtf8(error.what())] {
                emit failed(message, snapshot);
            };
        }
    });
}

} // namespace sudokucam::session
