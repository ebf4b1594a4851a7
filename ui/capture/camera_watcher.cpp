#include "capture/camera_watcher.h"

#include "capture/platform.h"

#include <utility>

namespace sudokucam::capture {
namespace {

/// Debounces changes: one webcam creates several nodes, and their permissions follow a moment later.
constexpr std::chrono::milliseconds kFolderSettleTime{200};

} // namespace

CameraWatcher::CameraWatcher(QString deviceFolder) : deviceFolder_(std::move(deviceFolder)) {
    settleTimer_.setSingleShot(true);
    settleTimer_.setInterval(kFolderSettleTime);
    connect(&settleTimer_, &QTimer::timeout, this, &CameraWatcher::list);
    watchCameras(deviceFolder_, *this, [this] { settleTimer_.start(); });
    list();
}

void CameraWatcher::list() {
    if (std::exchange(isListing_, true)) {
        listAgain_ = true;
        return;
    }
    workers_.start([this, folder = deviceFolder_, dispatcher = workers_.dispatcher()] {
        dispatcher.post([this, cameras = listCameras(folder)] { accept(cameras); });
    });
}

void CameraWatcher::accept(const std::vector<Camera>& cameras) {
    isListing_ = false;
    if (std::exchange(listAgain_, false)) {
        list();
    }
    if (cameras != cameras_) {
        cameras_ = cameras;
        emit changed();
    }
}

} // namespace sudokucam::capture
