#pragma once

#include "capture/camera.h"

#include <QUrl>

#include <optional>

namespace sudokucam::capture {

/// Where a phone or another camera streams: an http, https or rtsp address.
class NetworkAddress {
public:
    /// Nothing if the text is not such an address.
    static std::optional<NetworkAddress> parse(const QString& text);

    /// The full URL, which may hold a password or a token. Never store it.
    [[nodiscard]] const QUrl& secretUrl() const { return url_; }
    [[nodiscard]] bool isRtsp() const { return url_.scheme() == "rtsp"; }

    /// Whether it has a public host name, and none of a camera's signs: RTSP, a port, a login or a known
    /// path.
    [[nodiscard]] bool looksLikeWebSite() const;

    /// The part that is safe to show and store. A secret can be anywhere but in the scheme, host and port, so
    /// the path and query are kept only if camera apps are known to use them. The name is the host and port.
    [[nodiscard]] Camera camera() const;

private:
    explicit NetworkAddress(QUrl url) : url_(std::move(url)) {}

    QUrl url_;
};

} // namespace sudokucam::capture
