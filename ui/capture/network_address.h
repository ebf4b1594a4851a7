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

    /// With its password, so never to be shown or stored.
    [[nodiscard]] const QUrl& secretUrl() const { return url_; }
    [[nodiscard]] bool isRtsp() const { return url_.scheme() == "rtsp"; }

    /// Its path is the address without any password, and its name is the host and port.
    [[nodiscard]] Camera camera() const;

private:
    explicit NetworkAddress(QUrl url) : url_(std::move(url)) {}

    QUrl url_;
};

} // namespace sudokucam::capture
