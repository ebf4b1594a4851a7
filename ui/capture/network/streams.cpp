#include "capture/network/streams.h"

#include <QRegularExpression>

namespace sudokucam::capture {

QUrl Origin::withHostIp(QUrl address) const {
    address.setHost(hostIp);
    return address;
}

std::optional<QUrl> Origin::follow(const QUrl& from, const QByteArray& location) const {
    const int usualPort = url.scheme() == "rtsp" ? 554 : (url.scheme() == "https" ? 443 : 80);
    QUrl target = from.resolved(QUrl::fromEncoded(location));
    if (location.isEmpty() || target.scheme() != url.scheme() ||
        target.port(usualPort) != url.port(usualPort) ||
        (target.host() != url.host() && target.host() != hostIp)) {
        return std::nullopt;
    }
    target.setAuthority(url.authority(QUrl::FullyEncoded));
    return target;
}

CameraFault faultOfChallenge(const QByteArray& challenges) {
    // Only the first Digest challenge is answered, so only its algorithm matters.
    static const QRegularExpression sha(R"(^(?>.*?Digest\b)(?:(?!Digest\b).)*algorithm="?SHA)",
                                        QRegularExpression::CaseInsensitiveOption |
                                            QRegularExpression::DotMatchesEverythingOption);
    return QString::fromLatin1(challenges).contains(sha) ? CameraFault::unknownLogin
                                                         : CameraFault::wrongPassword;
}

} // namespace sudokucam::capture
