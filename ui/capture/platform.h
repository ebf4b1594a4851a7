#pragma once

// The local cameras, implemented by v4l2/ or multimedia/. Any call that touches a device may block, so keep
// it off the GUI thread.

#include "capture/camera_stream.h"

#include <QSize>

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace sudokucam::capture {

/// Where the system keeps its device nodes; empty if it has none.
QString systemDeviceFolder();

/// The path of camera number `index`, whether or not it exists.
QString cameraPath(const QString& deviceFolder, int index);

struct CameraIdentity {
    QString name;
    std::optional<CameraFault> fault; ///< missing, denied, busy, notACamera or rawSensor.
};

/// Asks a device what it is, without disturbing whoever is using it.
CameraIdentity identifyCamera(const QString& path);

/// In the system's order, but infrared ones last. Nodes that may not be opened are listed too, so that the
/// user can be told.
std::vector<Camera> listCameras(const QString& deviceFolder);

/// Calls `changed` on the GUI thread whenever cameras may have come or gone, for as long as `owner` lives.
/// Call it on that thread, before anything else here.
void watchCameras(const QString& deviceFolder, QObject& owner, const std::function<void()>& changed);

/// Whether there is a camera that is not listed because it needs libcamera.
bool hasRawSensor(const QString& deviceFolder);

/// The frame size of each mode on offer.
std::vector<QSize> listResolutions(const QString& path);

struct OpenedCamera {
    std::unique_ptr<CameraStream> stream;
    CameraFault fault = CameraFault::missing; ///< Meaningful only if `stream` is null.
};

/// Requests 30 frames a second of that size, and accepts what the camera offers instead. A camera that sends
/// nothing for `stallTime` counts as stalled.
OpenedCamera openCamera(const QString& path, QSize size, std::chrono::seconds stallTime);

} // namespace sudokucam::capture
