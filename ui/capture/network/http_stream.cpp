#include "capture/jpeg_frame.h"
#include "capture/network/jpeg_splitter.h"
#include "capture/network/streams.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

namespace sudokucam::capture {
namespace {

constexpr qsizetype kLargestJpegBytes = qsizetype{kLargestFrameMegabytes} << 20;
constexpr std::chrono::milliseconds kBetweenSinglePictures{66};
/// A page that says that the camera is busy is short, and comes at once.
constexpr qsizetype kLongestBusyPage = 65536; // bytes
constexpr std::chrono::milliseconds kWaitForPage{500};

CameraFault faultOfConnection(QNetworkReply::NetworkError error) {
    switch (error) {
    case QNetworkReply::NoError:
    case QNetworkReply::RemoteHostClosedError:
        return CameraFault::dropped;
    case QNetworkReply::ConnectionRefusedError:
        return CameraFault::refused;
    case QNetworkReply::SslHandshakeFailedError:
        return CameraFault::untrusted;
    case QNetworkReply::ProtocolFailure:
        return CameraFault::notAVideo;
    default:
        return CameraFault::noAnswer;
    }
}

class HttpStream final : public CameraStream {
public:
    HttpStream(Origin origin, const Deadline& deadline) : origin_(std::move(origin)), deadline_(deadline) {
        network_.setProxy(QNetworkProxy::NoProxy);
        QObject::connect(&pollTimer_, &QTimer::timeout, &events_, &QEventLoop::quit);
        pollTimer_.start(Deadline::kPollInterval);
        sendRequest(origin_.url);
    }

    ReadResult read() override {
        while (!deadline_.hasExpired()) {
            events_.exec();
            if (status() == 200 && holdsPictures()) {
                if (const std::optional<ReadResult> result = takePicture()) {
                    return *result;
                }
            } else if (status() / 100 == 3) {
                const std::optional<QUrl> target =
                    origin_.follow(requestedUrl_, reply_->rawHeader("Location"));
                if (!target || ++redirections_ > kMostRedirections) {
                    return {{}, CameraFault::redirected};
                }
                sendRequest(*target);
            } else if (reply_->isFinished() ||
                       (status() == 200 && Clock::now() > requestedAt_ + kWaitForPage &&
                        reply_->bytesAvailable() > 0)) {
                return {{}, faultOfReply()};
            }
        }
        return {{}, status() == 200 && holdsPictures() ? CameraFault::stalled : faultOfReply()};
    }

private:
    void sendRequest(const QUrl& url) {
        QNetworkRequest request(origin_.withHostIp(url));
        request.setRawHeader("Host",
                             url.adjusted(QUrl::RemoveUserInfo).authority(QUrl::FullyEncoded).toLatin1());
        request.setPeerVerifyName(url.host());
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
        request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
        request.setRawHeader("Accept-Encoding", "identity");
        reply_.reset();
        reply_.reset(network_.get(request));
        reply_->setReadBufferSize(kLargestJpegBytes);
        QObject::connect(reply_.get(), &QNetworkReply::readyRead, &events_, &QEventLoop::quit);
        requestedUrl_ = url;
        requestedAt_ = Clock::now();
        splitter_ = {};
        hasGivenPicture_ = false;
    }

    /// 0 until the server has answered.
    [[nodiscard]] int status() const {
        return reply_->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    }
    [[nodiscard]] QByteArray type() const { return reply_->rawHeader("Content-Type").toLower(); }

    [[nodiscard]] bool holdsPictures() const {
        return type().startsWith("multipart/") || type().contains("jpeg") || type().contains("jpg") ||
               type() == "application/octet-stream";
    }

    /// Nothing while there is neither a picture nor a fault.
    std::optional<ReadResult> takePicture() {
        if (const QByteArray jpeg = splitter_.feed(reply_->readAll()); !jpeg.isEmpty()) {
            hasGivenPicture_ = true;
            const JpegFrame frame = decodeJpegFrame(
                {reinterpret_cast<const uchar*>(jpeg.constData()), static_cast<std::size_t>(jpeg.size())});
            return frame.isOversized ? ReadResult{{}, CameraFault::oversized}
                                     : damagedFrames_.record(frame.pixels);
        }
        if (splitter_.bytesHeld() > kLargestJpegBytes) {
            return ReadResult{{}, CameraFault::oversized};
        }
        // The server of a single picture may well keep the connection open without stating a length.
        const bool wasSinglePicture = hasGivenPicture_ && type().startsWith("image/") &&
                                      Clock::now() > requestedAt_ + kWaitForPage &&
                                      splitter_.bytesHeld() == 0;
        if (!reply_->isFinished() && !wasSinglePicture) {
            return std::nullopt;
        }
        if (!hasGivenPicture_ || type().startsWith("multipart/")) {
            return ReadResult{{}, CameraFault::dropped};
        }
        if (Clock::now() > requestedAt_ + kBetweenSinglePictures) {
            redirections_ = 0;
            sendRequest(origin_.url);
        }
        return std::nullopt;
    }

    CameraFault faultOfReply() {
        static const QRegularExpression busy(R"((?<![-\w])busy\b)",
                                             QRegularExpression::CaseInsensitiveOption);
        switch (status()) {
        case 0:
            return reply_->isFinished() ? faultOfConnection(reply_->error()) : CameraFault::noAnswer;
        case 401:
        case 403:
            return faultOfChallenge(reply_->rawHeader("WWW-Authenticate"));
        case 409:
        case 429:
        case 503:
            return CameraFault::busy;
        default:
            if (reply_->bytesAvailable() <= kLongestBusyPage &&
                QString::fromLatin1(reply_->readAll()).contains(busy)) {
                return CameraFault::busy;
            }
            return status() >= 500 ? CameraFault::serverError : CameraFault::notAVideo;
        }
    }

    Origin origin_;
    const Deadline& deadline_;
    QEventLoop events_; ///< Declared first, as it creates the event dispatcher that timers and sockets need.
    QTimer pollTimer_;
    QNetworkAccessManager network_;
    std::unique_ptr<QNetworkReply> reply_;
    QUrl requestedUrl_;
    Clock::time_point requestedAt_;
    int redirections_ = 0;
    bool hasGivenPicture_ = false; ///< Whether the current reply has yielded a picture.
    JpegSplitter splitter_;
    DamagedFrameCounter damagedFrames_;
};

} // namespace

std::unique_ptr<CameraStream> makeHttpStream(const Origin& origin, const Deadline& deadline) {
    return std::make_unique<HttpStream>(origin, deadline);
}

} // namespace sudokucam::capture
