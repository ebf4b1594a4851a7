#pragma once

#include <QCameraDevice>

namespace sudokucam::capture {

/// `path` is a device id, or an index into the system's list. Returns a null device if there is no such
/// camera.
QCameraDevice findDevice(const QString& path);

} // namespace sudokucam::capture
