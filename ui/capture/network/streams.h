#pragma once

#include "capture/camera_stream.h"
#include "capture/network/patience.h"

#include <QUrl>

#include <memory>

namespace sudokucam::capture {

/// The one host and port that a network camera may be asked at.
struct Origin {
    QUrl url;           ///< What is asked for first.
    QString hostNumber; ///< What its host was resolved to.

    /// The same address with the number for a host.
    [[nodiscard]] QUrl numbered(QUrl address) const;
    /// Where a redirection leads, with the user's login. Nothing if that is another scheme, host or port.
    [[nodiscard]] std::optional<QUrl> follow(const QUrl& from, const QByteArray& location) const;
};

inline constexpr int kMostRedirections = 5;

/// The cause of a status 401 with these WWW-Authenticate headers.
CameraFault faultOfChallenge(const QByteArray& challenges);

// Each tells of a failure at its first read, and stays on the thread that made it. `patience` must outlive
// it.

/// MJPEG, or one JPEG after another.
std::unique_ptr<CameraStream> makeHttpStream(const Origin& origin, const Patience& patience);
std::unique_ptr<CameraStream> makeRtspStream(const Origin& origin, const Patience& patience);

} // namespace sudokucam::capture
