#include "capture/jpeg_frame.h"
#include "capture/network/jpeg_splitter.h"
#include "capture/network/streams.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>

namespace sudokucam::capture {
namespace {

constexpr qsizetype kLargestJpegBytes = qsizetype{kLargestFrameMegabytes} << 20;

CameraFault faultOfReply(QNetworkReply::NetworkError error) {
    switch (error) {
    case QNetworkReply::NoError:
    case QNetworkReply::RemoteHostClosedError:
        return CameraFault::dropped;
    case QNetworkReply::ConnectionRefusedError:
        return CameraFault::refused;
    case QNetworkReply::AuthenticationRequiredError:
    case QNetworkReply::ContentAccessDenied:
        return CameraFault::wrongPassword;
    case QNetworkReply::SslHandshakeFailedError:
        return CameraFault::untrusted;
    case QNetworkReply::InsecureRedirectError:
    case QNetworkReply::TooManyRedirectsError:
        return CameraFault::redirected;
    case QNetworkReply::ServiceUnavailableError:
        return CameraFault::busy;
    default:
        return error < QNetworkReply::ProxyConnectionRefusedError ? CameraFault::noAnswer
                                                                  : CameraFault::notAVideo;
    }
}

class MjpegStream final : public CameraStream {
public:
    MjpegStream(const QUrl& url, const QString& hostNumber, const Patience& patience) : patience_(patience) {
        QUrl direct = url;
        direct.setHost(hostNumber);
        QNetworkRequest request(direct);
        request.setRawHeader("Host",
                             url.adjusted(QUrl::RemoveUserInfo).authority(QUrl::FullyEncoded).toLatin1());
        request.setPeerVerifyName(url.host());
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                             QNetworkRequest::SameOriginRedirectPolicy);
        request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
        request.setRawHeader("Accept-Encoding", "identity");
        network_.setProxy(QNetworkProxy::NoProxy);
        reply_ = network_.get(request);
        reply_->setReadBufferSize(kLargestJpegBytes);
        QObject::connect(reply_, &QNetworkReply::readyRead, &events_, &QEventLoop::quit);
        QObject::connect(&glance_, &QTimer::timeout, &events_, &QEventLoop::quit);
        glance_.start(Patience::kGlance);
    }

    Reading read() override {
        while (!patience_.isSpent()) {
            events_.exec();
            const QByteArray jpeg = splitter_.feed(reply_->readAll());
            if (const std::optional<CameraFault> fault = faultSoFar()) {
                return {{}, fault};
            }
            if (!jpeg.isEmpty()) {
                const JpegFrame frame = decodeJpegFrame({reinterpret_cast<const uchar*>(jpeg.constData()),
                                                         static_cast<std::size_t>(jpeg.size())});
                return frame.isOversized ? Reading{{}, CameraFault::oversized} : damage_.judge(frame.pixels);
            }
        }
        return {{}, hasAnswered() ? CameraFault::stalled : CameraFault::noAnswer};
    }

private:
    [[nodiscard]] bool hasAnswered() const {
        return reply_->attribute(QNetworkRequest::HttpStatusCodeAttribute) == 200;
    }

    [[nodiscard]] std::optional<CameraFault> faultSoFar() const {
        const QByteArray type = reply_->rawHeader("Content-Type").toLower();
        if (hasAnswered() && !type.startsWith("multipart/") &&
            !(type.startsWith("video/") && type.contains("jpeg")) && type != "application/octet-stream") {
            return CameraFault::notAVideo;
        }
        if (splitter_.bytesHeld() > kLargestJpegBytes) {
            return CameraFault::oversized;
        }
        return reply_->isFinished() ? std::optional(faultOfReply(reply_->error())) : std::nullopt;
    }

    const Patience& patience_;
    QEventLoop events_; ///< First, as it gives the thread what timers and sockets need.
    QTimer glance_;
    QNetworkAccessManager network_;
    QNetworkReply* reply_ = nullptr;
    JpegSplitter splitter_;
    DamageCount damage_;
};

} // namespace

std::unique_ptr<CameraStream> makeMjpegStream(const QUrl& url, const QString& hostNumber,
                                              const Patience& patience) {
    return std::make_unique<MjpegStream>(url, hostNumber, patience);
}

} // namespace sudokucam::capture
