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

    /// Saves into folder() under a new name.
    void save(const Snapshot& snapshot);
    /// Replaces the file if there is one.
    void saveAs(const Snapshot& snapshot, const QString& path);
    void copy(const Snapshot& snapshot);

signals:
    void saved(const QString& path);
    void copied();
    /// Carries the snapshot, so that it can be saved elsewhere.
    void failed(const QString& message, const sudokucam::session::Snapshot& snapshot);

private:
    void queue(const Snapshot& snapshot, const std::function<store::JobQueue::FollowUp()>& work);

    QString folder_;
    store::JobQueue disk_;
};

} // namespace sudokucam::session
