#include "capture/network_address.h"

#include <QRegularExpression>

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

Camera NetworkAddress::camera() const {
    // Many cameras take their password in the query, and some in the path.
    static const QRegularExpression secret(R"((pass(word|wd)?|pwd?|pas|psw|pin|token|key|auth|secret)=[^&]*)",
                                           QRegularExpression::CaseInsensitiveOption);
    return {url_.toString(QUrl::RemovePassword | QUrl::RemoveFragment).replace(secret, R"(\1=)"),
            url_.adjusted(QUrl::RemoveUserInfo).authority()};
}

} // namespace sudokucam::capture
