#pragma once

#include "source/camera.h"
#include "source/workers.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <vector>

namespace sudokucam::source {

/// Keeps a list of the cameras as they are plugged in and out. It does not poll.
class CameraWatcher : public QObject {
    Q_OBJECT

public:
    explicit CameraWatcher(QString deviceFolder);

    /// Empty until the first listing is in.
    [[nodiscard]] const std::vector<Camera>& cameras() const { return cameras_; }

signals:
    void changed();

private:
    void list();
    void accept(const std::vector<Camera>& cameras);

    QString deviceFolder_;
    std::vector<Camera> cameras_;
    QFileSystemWatcher folderWatcher_;
    QTimer settleTimer_;
    bool isListing_ = false;
    bool listAgain_ = false;
    Workers workers_;
};

} // namespace sudokucam::source
