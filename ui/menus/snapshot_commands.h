#pragma once

#include "session/snapshot_writer.h"
#include "wording/message.h"

class QWidget;

namespace sudokucam::menus {

/// Saving and copying a snapshot, with the dialogs and confirmations that go with it.
class SnapshotCommands : public QObject {
    Q_OBJECT

public:
    SnapshotCommands(const QString& folder, QWidget& window);

    void save(const session::Snapshot& snapshot);
    /// Asks for a path. The snapshot is copied, so the video may move on meanwhile.
    void saveAs(const session::Snapshot& snapshot);
    void copy(const session::Snapshot& snapshot);

signals:
    void announced(const sudokucam::wording::Message& message);

private:
    void offerAnotherPlace(const QString& error, const session::Snapshot& snapshot);

    QWidget& window_;
    QString lastFolder_; ///< Where a snapshot was last saved, so known to exist.
    session::SnapshotWriter writer_;
};

} // namespace sudokucam::menus
