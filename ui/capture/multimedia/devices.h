#pragma once

#include <QCameraDevice>

namespace sudokucam::capture {

/// By its id, or by its number in the system's list. Null if it is not there.
QCameraDevice findDevice(const QString& path);

} // namespace sudokucam::capture
