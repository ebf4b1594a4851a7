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
    HttpStream(Origin origin, const Patience& patience) : origin_(std::move(origin)), patience_(patience) {
        network_.setProxy(QNetworkProxy::NoProxy);
        QObject::connect(&glance_, &QTimer::timeout, &events_, &QEventLoop::quit);
        glance_.start(Patience::kGlance);
        ask(origin_.url);
    }

    Reading read() override {
        while (!patience_.isSpent()) {
            events_.exec();
            if (status() == 200 && holdsPictures()) {
                if (const std::optional<Reading> reading = takePicture()) {
                    return *reading;
                }
            } else if (status() / 100 == 3) {
                const std::optional<QUrl> target = origin_.follow(asked_, reply_->rawHeader("Location"));
                if (!target || ++redirections_ > kMostRedirections) {
                    return {{}, CameraFault::redirected};
                }
                ask(*target);
            } else if (reply_->isFinished() || (status() == 200 && Clock::now() > askedAt_ + kWaitForPage &&
                                                reply_->bytesAvailable() > 0)) {
                return {{}, faultOfReply()};
            }
        }
        return {{}, status() == 200 && holdsPictures() ? CameraFault::stalled : faultOfReply()};
    }

private:
    void ask(const QUrl& url) {
        QNetworkRequest request(origin_.numbered(url));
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
        asked_ = url;
        askedAt_ = Clock::now();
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
    std::optional<Reading> takePicture() {
        if (const QByteArray jpeg = splitter_.feed(reply_->readAll()); !jpeg.isEmpty()) {
            hasGivenPicture_ = true;
            const JpegFrame frame = decodeJpegFrame(
                {reinterpret_cast<const uchar*>(jpeg.constData()), static_cast<std::size_t>(jpeg.size())});
            return frame.isOversized ? Reading{{}, CameraFault::oversized} : damage_.judge(frame.pixels);
        }
        if (splitter_.bytesHeld() > kLargestJpegBytes) {
            return Reading{{}, CameraFault::oversized};
        }
        // The server of a single picture may well keep the connection open without stating a length.
        const bool wasSinglePicture = hasGivenPicture_ && type().startsWith("image/") &&
                                      Clock::now() > askedAt_ + kWaitForPage && splitter_.bytesHeld() == 0;
        if (!reply_->isFinished() && !wasSinglePicture) {
            return std::nullopt;
        }
        if (!hasGivenPicture_ || type().startsWith("multipart/")) {
            return Reading{{}, CameraFault::dropped};
        }
        if (Clock::now() > askedAt_ + kBetweenSinglePictures) {
            redirections_ = 0;
            ask(origin_.url);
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
    const Patience& patience_;
    QEventLoop events_; ///< Declared first, as it creates the event dispatcher that timers and sockets need.
    QTimer glance_;
    QNetworkAccessManager network_;
    std::unique_ptr<QNetworkReply> reply_;
    QUrl asked_;
    Clock::time_point askedAt_;
    int redirections_ = 0;
    bool hasGivenPicture_ = false; ///< Whether the current reply has yielded a picture.
    JpegSplitter splitter_;
    DamageCount damage_;
};

} // namespace

std::unique_ptr<CameraStream> makeHttpStream(const Origin& origin, const Patience& patience) {
    return std::make_unique<HttpStream>(origin, patience);
}

} // namespace sudokucam::capture
