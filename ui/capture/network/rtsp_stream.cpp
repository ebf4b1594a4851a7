#include "capture/network/streams.h"
#include "media/video_container.h"
#include "media/video_decoder.h"

#include <QRegularExpression>

extern "C" {
#include <libavutil/opt.h>
}

namespace sudokucam::capture {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr Seconds kLateFrame{0.25};
constexpr Seconds kLongestCatchingUp{0.5}; // without a frame shown
constexpr Seconds kHopelesslyLate{3};      // beyond this, reconnecting is quicker than catching up
constexpr double kClockDrift = 0.01;       // share by which the camera's clock may run slow

constexpr int kRedirection = AVERROR(EINVAL); // how the protocol whitelist fails a redirection

/// Measures how much later a frame arrives than the least delayed frame so far, relative to their timestamps.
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

class RtspStream final : public CameraStream {
public:
    RtspStream(Origin origin, const Deadline& deadline)
        : origin_(std::move(origin)), url_(origin_.url), deadline_(deadline) {}

    RtspStream(const RtspStream&) = delete;
    RtspStream& operator=(const RtspStream&) = delete;

    ReadResult read() override {
        if (const std::optional<CameraFault> fault = decoder_ ? std::nullopt : connect()) {
            return {{}, fault};
        }
        // Every frame must be decoded for the sake of those after it, but a late one need not be shown.
        for (const Clock::time_point begun = Clock::now(); decoder_->advance() && !deadline_.hasExpired();) {
            const std::optional<double> timestamp = decoder_->timestamp();
            const Seconds late = timestamp ? lateness_.of(Seconds(*timestamp)) : Seconds();
            if (late > kHopelesslyLate) {
                break;
            }
            if (late < kLateFrame || Clock::now() - begun > kLongestCatchingUp) {
                return damagedFrames_.record(decoder_->pixels());
            }
        }
        return {{}, deadline_.hasExpired() ? CameraFault::stalled : CameraFault::dropped};
    }

private:
    /// libavformat's interrupt callback, first called while it connects. libavformat would follow a
    /// redirection to any host, and has no option against that, so the first call restricts it to RTP and
    /// UDP, which carry the frames.
    static int shouldGiveUp(void* stream) {
        auto& self = *static_cast<RtspStream*>(stream);
        if (!std::exchange(self.hasConnected_, true)) {
            av_opt_set(self.opening_, "protocol_whitelist", "rtp,udp", 0);
        }
        return static_cast<int>(self.deadline_.hasExpired() || self.namesAnotherSource());
    }

    /// libavformat does not expose the camera's headers, so they are collected from its log.
    void noteHeader(std::string_view format, va_list arguments) {
        if (opening_ != nullptr && format == "line='%s'\n") {
            headers_ << QString::vasprintf("%s", arguments);
        }
    }

    /// The header's values, joined by commas, in all replies since the last connection was opened.
    [[nodiscard]] QByteArray header(const QString& name) const {
        const QRegularExpression start("^" + name + ": *", QRegularExpression::CaseInsensitiveOption);
        return headers_.filter(start).replaceInStrings(start, "").join(", ").toLatin1();
    }

    /// Over UDP, libavformat would send its RTCP reports to whatever host the camera names as the source.
    [[nodiscard]] bool namesAnotherSource() const {
        static const QRegularExpression source("source=([^;,]+)");
        return opening_ != nullptr && std::ranges::any_of(headers_, [&](const QString& line) {
                   const QString host = source.match(line).captured(1);
                   return line.startsWith("Transport:", Qt::CaseInsensitive) &&
                          !line.contains("/TCP", Qt::CaseInsensitive) && !host.isEmpty() &&
                          host != origin_.hostIp;
               });
    }

    [[nodiscard]] CameraFault faultOfOpening(int error) const {
        switch (error) {
        case AVERROR(ECONNREFUSED):
            return CameraFault::refused;
        case AVERROR_HTTP_UNAUTHORIZED:
        case AVERROR_HTTP_FORBIDDEN:
            return faultOfChallenge(header("WWW-Authenticate"));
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
            return deadline_.hasExpired() ? CameraFault::noAnswer : CameraFault::dropped;
        }
    }

    /// Returns 0 or an FFmpeg error code.
    int open() {
        AVFormatContext* demuxer = opening_ = media::makeDemuxer(listener_).release();
        demuxer->interrupt_callback = {shouldGiveUp, this};
        headers_.clear();
        hasConnected_ = false;
        AVDictionary* options = nullptr;
        av_dict_parse_string(
            &options,
            "protocol_whitelist=tcp:rtsp_transport=tcp+udp:rtsp_flags=prefer_tcp:buffer_size=4000000:"
            "allowed_media_types=video:probesize=32:analyzeduration=1:fpsprobesize=0",
            "=", ":", 0);
        const int error = avformat_open_input(&demuxer, origin_.withHostIp(url_).toEncoded().constData(),
                                              av_find_input_format("rtsp"), &options);
        av_dict_free(&options);
        demuxer_.reset(demuxer);
        const bool isElsewhere = namesAnotherSource();
        opening_ = nullptr;
        return isElsewhere ? kRedirection : error;
    }

    std::optional<CameraFault> connect() {
        int error = open();
        for (int count = 0; error == kRedirection && count < kMostRedirections; ++count) {
            const std::optional<QUrl> target = origin_.follow(url_, header("Location"));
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
            return deadline_.hasExpired() ? CameraFault::stalled : CameraFault::notAVideo;
        }
        const QSize size = media::frameSizeOf(*demuxer_);
        return 1e-6 * size.width() * size.height() > kLargestFrameMegapixels
                   ? std::optional(CameraFault::oversized)
                   : std::nullopt;
    }

    Origin origin_;
    QUrl url_;
    const Deadline& deadline_;
    AVFormatContext* opening_ = nullptr; ///< The demuxer, while it is being opened.
    bool hasConnected_ = false;
    QStringList headers_;
    media::LogListener listener_ = [this](const AVFormatContext& /*demuxer*/, int /*level*/,
                                          const char* format,
                                          va_list arguments) { noteHeader(format, arguments); };
    /// Declared after all that its callbacks use, as closing calls them.
    media::Owned<AVFormatContext> demuxer_;
    std::unique_ptr<media::VideoDecoder> decoder_;
    Lateness lateness_;
    DamagedFrameCounter damagedFrames_;
};

} // namespace

std::unique_ptr<CameraStream> makeRtspStream(const Origin& origin, const Deadline& deadline) {
    return std::make_unique<RtspStream>(origin, deadline);
}

} // namespace sudokucam::capture
