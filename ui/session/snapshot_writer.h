#pragma once

#include "session/snapshot.h"
#include "store/job_queue.h"

#include <QObject>

namespace sudokucam::session {

/// Renders snapshots and saves or copies them, without holding up the video.
class SnapshotWriter : public QObject {
    Q_OBJECT

public:
    explicit SnapshotWriter(QString folder);

    [[nodiscard]] const QString& folder() const { return folder_; }

    /// Into the folder, never over another file.
    void save(const Snapshot& snapshot);
    /// Replaces the file if there is one.
    void saveAs(const Snapshot& snapshot, const QString& path);
    void copy(const Snapshot& snapshot);

signals:
    void saved(const QString& path);
    void copied();
    /// The snapshot comes back, so that it can be saved elsewhere.
    void failed(const QString& message, const sudokucam::session::Snapshot& snapshot);

private:
    void queue(const Snapshot& snapshot, const std::function<store::JobQueue::FollowUp()>& work);

    QString folder_;
    store::JobQueue disk_;
};

} // namespace sudokucam::session
