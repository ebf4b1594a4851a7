#pragma once

#include <QString>

namespace sudokucam::capture {

struct Camera {
    QString path; ///< Of its device node, which may change when it is plugged in again.
    QString name; ///< As the device gives it; empty when it cannot be asked.

    [[nodiscard]] QString title() const { return name.isEmpty() ? path : name; }
    bool operator==(const Camera&) const = default;
};

/// Why a camera gives no picture.
enum class CameraFault {
    noneFound,   ///< The computer has no camera at all.
    missing,     ///< The one asked for is not there.
    unplugged,   ///< It worked, and went away.
    busy,        ///< Another program is using it.
    denied,      ///< The user may not open it.
    notACamera,  ///< Such as a webcam's metadata node.
    unsupported, ///< It offers no format that OpenCV reads.
    stalled,     ///< It is open, and sends nothing.
    garbled      ///< Nothing that it sends can be decoded.
};

} // namespace sudokucam::capture
