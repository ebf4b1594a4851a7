#pragma once

#include "capture/camera.h"
#include "store/workers.h"

#include <QTimer>

#include <vector>

namespace sudokucam::capture {

/// Keeps a list of the cameras as they are plugged in and out. It does not poll.
class CameraWatcher : public QObject {
    Q_OBJECT

public:
    explicit CameraWatcher(QString deviceFolder);

    /// Empty until the first listing has finished.
    [[nodiscard]] const std::vector<Camera>& cameras() const { return cameras_; }

    /// Refreshes the list. A virtual camera can become usable without any change in the device folder.
    void list();

signals:
    void changed();

private:
    void accept(const std::vector<Camera>& cameras);

    QString deviceFolder_;
    std::vector<Camera> cameras_;
    QTimer settleTimer_;
    bool isListing_ = false;
    bool listAgain_ = false;
    store::Workers workers_;
};

} // namespace sudokucam::capture
