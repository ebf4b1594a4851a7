#pragma once

#include <QCoreApplication>
#include <QString>

namespace sudokucam::capture {

inline constexpr int kLargestFrameMegapixels = 40; ///< More than 8K video has.
inline constexpr int kLargestFrameMegabytes = 32;  ///< Of a JPEG from the network.

struct Camera {
    QString path; ///< Of its device node, which may change when it is plugged in again; or a network address.
    QString name; ///< As the device gives it; empty when it cannot be asked.
    bool isInfrared = false; ///< For face login. It often has the name of the colour camera beside it.

    bool isPartial = false; ///< A network address that needs more than `path` holds.

    [[nodiscard]] QString title() const {
        if (isInfrared) {
            return QCoreApplication::translate("Camera", "%1 (infrared)").arg(name);
        }
        return name.isEmpty() ? path : name;
    }
    bool operator==(const Camera&) const = default;
};

/// Why a camera gives no picture.
enum class CameraFault {
    noneFound,     ///< The computer has no camera at all.
    missing,       ///< The one asked for is not there.
    unplugged,     ///< It worked, and went away.
    busy,          ///< Another program is using it.
    denied,        ///< The user may not open it.
    notACamera,    ///< Such as a webcam's metadata node.
    unsupported,   ///< It offers no format that can be read.
    stalled,       ///< It is open, and sends nothing.
    garbled,       ///< Nothing that it sends can be decoded.
    wouldNotStart, ///< The system gives no more of a reason.
    noBandwidth,   ///< The USB bus has no room for any of its modes.
    rawSensor,     ///< It gives a picture only through libcamera, as on laptops with Intel's IPU6.

    // Of a network camera.
    noSuchHost,
    refused,
    noAnswer,
    wrongPassword,
    unknownLogin, ///< It wants a Digest with SHA-256, which neither Qt nor FFmpeg computes.
    untrusted,    ///< Its certificate.
    redirected,   ///< To another address, which is not followed.
    notAVideo,
    noStream, ///< RTSP's 404, which lasts until something is published there.
    serverError,
    oversized,
    dropped
};

} // namespace sudokucam::capture
