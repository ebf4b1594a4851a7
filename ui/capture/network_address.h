#pragma once

#include "capture/camera.h"

#include <QUrl>

#include <optional>

namespace sudokucam::capture {

/// Where a phone or another camera streams: an http, https or rtsp address.
class NetworkAddress {
public:
    /// Nothing if it is no such address.
    static std::optional<NetworkAddress> parse(const QString& text);

    /// All of it, so never to be stored.
    [[nodiscard]] const QUrl& secretUrl() const { return url_; }
    [[nodiscard]] bool isRtsp() const { return url_.scheme() == "rtsp"; }

    /// A camera has a port, a number or a local name. This has a public name and nothing that cameras use.
    [[nodiscard]] bool looksLikeWebSite() const;

    /// What may be shown and stored. A secret can stand anywhere but in the scheme, the host and the port, so
    /// of the rest its path keeps only what camera apps are known to use. Its name is the host and port.
    [[nodiscard]] Camera camera() const;

private:
    explicit NetworkAddress(QUrl url) : url_(std::move(url)) {}

    QUrl url_;
};

} // namespace sudokucam::capture
