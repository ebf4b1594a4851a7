#pragma once

#include "capture/camera_stream.h"
#include "capture/network/deadline.h"

#include <QUrl>

#include <memory>

namespace sudokucam::capture {

/// The only scheme, host and port to which requests for a network camera may go.
struct Origin {
    QUrl url;       ///< The URL of the first request.
    QString hostIp; ///< The IP address that its host resolved to.

    /// `address` with its host replaced by the IP address.
    [[nodiscard]] QUrl withHostIp(QUrl address) const;
    /// Where a redirection leads, with the user's login. Nothing if that is another scheme, host or port.
    [[nodiscard]] std::optional<QUrl> follow(const QUrl& from, const QByteArray& location) const;
};

inline constexpr int kMostRedirections = 5;

/// The cause of a status 401 with these WWW-Authenticate headers.
CameraFault faultOfChallenge(const QByteArray& challenges);

// A stream reports a failure to connect at its first read, and must stay on the thread that made it.
// `deadline` must outlive the stream.

/// MJPEG, or one JPEG after another.
std::unique_ptr<CameraStream> makeHttpStream(const Origin& origin, const Deadline& deadline);
std::unique_ptr<CameraStream> makeRtspStream(const Origin& origin, const Deadline& deadline);

} // namespace sudokucam::capture
