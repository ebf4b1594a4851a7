#include "capture/network/streams.h"
#include "media/video_decoder.h"

#include <QEventLoop>
#include <QNetworkProxy>
#include <QRegularExpression>
#include <QTcpSocket>

extern "C" {
#include <libavutil/opt.h>
}

namespace sudokucam::capture {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr Seconds kLateFrame{0.25};
constexpr Seconds kLongestCatchingUp{0.5}; // without a frame shown
constexpr Seconds kHopelesslyLate{3};      // connecting again is quicker
constexpr double kClockDrift = 0.01;       // share by which the camera's clock may run slow

constexpr int kRedirection = AVERROR(EINVAL); // what the list of allowed protocols makes of one

/// Tells how much later than it could have a frame comes.
class Lateness {
public:
    Seconds of(Seconds timestamp) {
        const Seconds now = Clock::now().time_since_epoch();
        leastDelay_ =
            std::min(leastDelay_ + (now - std::exchange(last_, now)) * kClockDrift, now - timestamp);
        return now - timestamp - leastDelay_;
    }

private:
    Seconds leastDelay_{HUGE_VAL};
    Seconds last_{};
};

/// The values of that header in the reply to a DESCRIBE without a login. libavformat keeps headers to itself.
QByteArray askForHeader(const Origin& origin, const QUrl& url, const QString& name,
                        const Patience& patience) {
    constexpr int kUsualPort = 554;
    constexpr qint64 kLongestHead = 8192; // bytes
    const QEventLoop forSockets;
    QTcpSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(origin.hostNumber, url.port(kUsualPort));
    socket.write("DESCRIBE " + origin.numbered(url).toEncoded(QUrl::RemoveUserInfo) +
                 " RTSP/1.0\r\nCSeq: 1\r\n\r\n");
    QByteArray head;
    while (!head.contains("\r\n\r\n") && head.size() < kLongestHead &&
           socket.state() != QAbstractSocket::UnconnectedState && !patience.isSpent()) {
        socket.waitForReadyRead(static_cast<int>(10 * Patience::kGlance.count()));
        head += socket.readAll();
    }
    const QRegularExpression header("\n" + name + ": *([^\r]*)", QRegularExpression::CaseInsensitiveOption);
    QByteArrayList values;
    for (const QRegularExpressionMatch& match : header.globalMatch(QString::fromLatin1(head))) {
        values << match.captured(1).toLatin1();
    }
    return values.join(", ");
}

class RtspStream final : public CameraStream {
public:
    RtspStream(Origin origin, QUrl url, const Patience& patience)
        : origin_(std::move(origin)), url_(std::move(url)), patience_(patience) {}
    ~RtspStream() override {
        decoder_.reset();
        avformat_close_input(&demuxer_);
    }
    RtspStream(const RtspStream&) = delete;
    RtspStream& operator=(const RtspStream&) = delete;

    Reading read() override {
        if (const std::optional<CameraFault> fault = decoder_ ? std::nullopt : connect()) {
            return {{}, fault};
        }
        // Every frame must be decoded for the sake of those after it, but a late one need not be shown.
        for (const Clock::time_point begun = Clock::now(); decoder_->advance() && !patience_.isSpent();) {
            const std::optional<double> timestamp = decoder_->timestamp();
            const Seconds late = timestamp ? lateness_.of(Seconds(*timestamp)) : Seconds();
            if (late > kHopelesslyLate) {
                break;
            }
            if (late < kLateFrame || Clock::now() - begun > kLongestCatchingUp) {
                return damage_.judge(decoder_->pixels());
            }
        }
        return {{}, patience_.isSpent() ? CameraFault::stalled : CameraFault::dropped};
    }

private:
    /// libavformat asks whenever it waits, so first while it connects. It would follow a redirection to any
    /// host, and has no option against that, so from then on it may open only ports for the frames.
    static int shouldGiveUp(void* stream) {
        auto& self = *static_cast<RtspStream*>(stream);
        if (!std::exchange(self.hasConnected_, true)) {
            av_opt_set(self.demuxer_, "protocol_whitelist", "rtp,udp", 0);
        }
        return static_cast<int>(self.patience_.isSpent());
    }

    [[nodiscard]] CameraFault faultOfOpening(int error) const {
        switch (error) {
        case AVERROR(ECONNREFUSED):
            return CameraFault::refused;
        case AVERROR_HTTP_UNAUTHORIZED:
        case AVERROR_HTTP_FORBIDDEN:
            return faultOfChallenge(askForHeader(origin_, url_, "WWW-Authenticate", patience_));
        case kRedirection:
            return CameraFault::redirected;
        case AVERROR_HTTP_NOT_FOUND:
            return CameraFault::noStream;
        case AVERROR_HTTP_SERVER_ERROR:
            return CameraFault::serverError;
        case AVERROR_HTTP_OTHER_4XX:
            return CameraFault::busy; // 453, for a lack of bandwidth, is the usual one
        case AVERROR_HTTP_BAD_REQUEST:
        case AVERROR(EPROTONOSUPPORT):
            return CameraFault::notAVideo;
        case AVERROR(EHOSTUNREACH):
        case AVERROR(ENETUNREACH):
            return CameraFault::noAnswer;
        default:
            return patience_.isSpent() ? CameraFault::noAnswer : CameraFault::dropped;
        }
    }

    /// 0 or an error of FFmpeg's.
    int open() {
        av_log_set_level(AV_LOG_QUIET); // it would print the address
        demuxer_ = media::owned(avformat_alloc_context()).release();
        demuxer_->interrupt_callback = {shouldGiveUp, this};
        hasConnected_ = false;
        AVDictionary* options = nullptr;
        av_dict_parse_string(
            &options,
            "protocol_whitelist=tcp:rtsp_transport=tcp+udp:rtsp_flags=prefer_tcp:buffer_size=4000000:"
            "allowed_media_types=video:probesize=32:analyzeduration=1:fpsprobesize=0",
            "=", ":", 0);
        const int error = avformat_open_input(&demuxer_, origin_.numbered(url_).toEncoded().constData(),
                                              av_find_input_format("rtsp"), &options);
        av_dict_free(&options);
        return error;
    }

    std::optional<CameraFault> connect() {
        int error = open();
        for (int count = 0; error == kRedirection && count < kMostRedirections; ++count) {
            const std::optional<QUrl> target =
                origin_.follow(url_, askForHeader(origin_, url_, "Location", patience_));
            if (!target) {
                break;
            }
            url_ = *target;
            error = open();
        }
        if (error < 0) {
            return faultOfOpening(error);
        }
        decoder_ = media::VideoDecoder::open(*demuxer_, media::VideoDecoder::Use::live);
        if (!decoder_) {
            return patience_.isSpent() ? CameraFault::stalled : CameraFault::notAVideo;
        }
        const QSize size = media::frameSizeOf(*demuxer_);
        return 1e-6 * size.width() * size.height() > kLargestFrameMegapixels
                   ? std::optional(CameraFault::oversized)
                   : std::nullopt;
    }

    Origin origin_;
    QUrl url_;
    const Patience& patience_;
    AVFormatContext* demuxer_ = nullptr;
    std::unique_ptr<media::VideoDecoder> decoder_;
    bool hasConnected_ = false;
    Lateness lateness_;
    DamageCount damage_;
};

} // namespace

std::unique_ptr<CameraStream> makeRtspStream(const Origin& origin, const QUrl& url,
                                             const Patience& patience) {
    return std::make_unique<RtspStream>(origin, url, patience);
}

} // namespace sudokucam::capture
