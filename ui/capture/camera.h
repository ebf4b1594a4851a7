#pragma once

#include <QCoreApplication>
#include <QString>

namespace sudokucam::capture {

inline constexpr int kLargestFrameMegapixels = 40; ///< More than 8K video has.
inline constexpr int kLargestFrameMegabytes = 32;  ///< Limit for one JPEG from a network camera.

struct Camera {
    /// A device node, which may change when the camera is plugged in again, or a network address.
    QString path;
    QString name; ///< As the device reports it; empty if the device cannot be queried.
    /// A face-login camera, often with the same name as the colour camera beside it.
    bool isInfrared = false;

    bool isPartial = false; ///< `path` is a network address with parts left out, as they might be secret.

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
    missing,       ///< The requested camera is not there.
    unplugged,     ///< The camera worked, and then disappeared.
    busy,          ///< Another program is using it.
    denied,        ///< The user may not open it.
    notACamera,    ///< Such as a webcam's metadata node.
    unsupported,   ///< It offers no format that can be read.
    stalled,       ///< The camera is open, but sends nothing.
    garbled,       ///< Nothing that it sends can be decoded.
    wouldNotStart, ///< The system gave no specific reason.
    noBandwidth,   ///< The USB bus has no room for any of its modes.
    rawSensor,     ///< It gives a picture only through libcamera, as on laptops with Intel's IPU6.

    // Faults of network cameras.
    noSuchHost,
    refused,
    noAnswer,
    wrongPassword,
    unknownLogin, ///< It requires Digest authentication with SHA-256, which Qt and FFmpeg lack.
    untrusted,    ///< Its TLS certificate is not trusted.
    redirected,   ///< It redirects to another address, which is not followed.
    notAVideo,
    noStream, ///< RTSP's 404, which lasts until something is published there.
    serverError,
    oversized,
    dropped
};

} // namespace sudokucam::capture
