#include "capture/network_address.h"

#include <QRegularExpression>
#include <QStringList>

namespace sudokucam::capture {

std::optional<NetworkAddress> NetworkAddress::parse(const QString& text) {
    const QUrl url(text.trimmed());
    const bool isKnown = QStringList{"http", "https", "rtsp"}.contains(url.scheme());
    // A password with a slash in it would pass for a port and a path.
    const bool hasStrayLogin = url.toString(QUrl::RemoveAuthority | QUrl::FullyEncoded).contains('@');
    if (!url.isValid() || hasStrayLogin || !isKnown || url.host().isEmpty() ||
        text.trimmed().contains('\n')) {
        return std::nullopt;
    }
    return NetworkAddress(url);
}

bool NetworkAddress::looksLikeWebSite() const {
    static const QRegularExpression publicName(R"(\.(?!(local|lan|home|box|internal|arpa)$)[a-z]+$)");
    return !isRtsp() && url_.port() < 0 && url_.userInfo().isEmpty() && url_.host().contains(publicName) &&
           (camera().isPartial || (url_.path().size() <= 1 && !url_.hasQuery()));
}

Camera NetworkAddress::camera() const {
    // IP Webcam, DroidCam, mjpg-streamer and ESP32-CAM.
    static const QStringList wellKnown{"",
                                       "/",
                                       "/video",
                                       "/videofeed",
                                       "/mjpegfeed",
                                       "/shot.jpg",
                                       "/h264_ulaw.sdp",
                                       "/h264_pcm.sdp",
                                       "/?action=stream",
                                       "/?action=snapshot",
                                       "/stream",
                                       "/capture"};
    const QUrl host =
        url_.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
    const QString rest = url_.toString(QUrl::RemoveScheme | QUrl::RemoveAuthority | QUrl::RemoveFragment);
    const QString path = wellKnown.contains(url_.path()) ? url_.path() : QString();
    const bool isWhole = wellKnown.contains(rest);
    return {host.toString() + (isWhole ? rest : path), host.authority(), false, !isWhole};
}

} // namespace sudokucam::capture
