#pragma once

#include "model/message.h"
#include "model/snapshot_writer.h"

class QWidget;

namespace sudokucam::window {

/// Saving and copying a snapshot, with the dialogs and confirmations that go with it.
class SnapshotCommands : public QObject {
    Q_OBJECT

public:
    SnapshotCommands(const QString& folder, QWidget& window);

    void save(const model::Snapshot& snapshot);
    /// Asks where. The video may move on meanwhile; the snapshot does not.
    void saveAs(const model::Snapshot& snapshot);
    void copy(const model::Snapshot& snapshot);

signals:
    void announced(const sudokucam::model::Message& message);

private:
    void offerAnotherPlace(const QString& error, const model::Snapshot& snapshot);

    QWidget& window_;
    QString lastFolder_; ///< Where a snapshot was last saved, so known to exist.
    model::SnapshotWriter writer_;
};

} // namespace sudokucam::window
