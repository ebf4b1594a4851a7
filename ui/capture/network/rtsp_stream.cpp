#include "capture/network/streams.h"
#include "media/video_decoder.h"

extern "C" {
#include <libavformat/avformat.h>
#include <libavutil/opt.h>
}

namespace sudokucam::capture {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr Seconds kLateFrame{0.25};
constexpr Seconds kLongestCatchingUp{0.5}; // without a frame shown
constexpr Seconds kHopelesslyLate{3};      // connecting again is quicker
constexpr double kClockDrift = 0.01;       // share by which the camera's clock may run slow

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

class RtspStream final : public CameraStream {
public:
    RtspStream(QUrl url, const QString& hostNumber, const Patience& patience) : patience_(patience) {
        url.setHost(hostNumber);
        address_ = url.toEncoded();
    }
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
    /// host, and has no option against that, so from then on it may open nothing more.
    static int shouldGiveUp(void* stream) {
        auto& self = *static_cast<RtspStream*>(stream);
        if (!std::exchange(self.hasConnected_, true)) {
            av_opt_set(self.demuxer_, "protocol_whitelist", "none", 0);
        }
        return static_cast<int>(self.patience_.isSpent());
    }

    [[nodiscard]] CameraFault faultOfOpening(int error) const {
        if (error == AVERROR(ECONNREFUSED)) {
            return CameraFault::refused;
        }
        if (error == AVERROR_HTTP_UNAUTHORIZED || error == AVERROR_HTTP_FORBIDDEN) {
            return CameraFault::wrongPassword;
        }
        if (error == AVERROR(EINVAL)) {
            return CameraFault::redirected; // what the list of protocols gives
        }
        const bool isSilent =
            patience_.isSpent() || error == AVERROR(EHOSTUNREACH) || error == AVERROR(ENETUNREACH);
        return isSilent ? CameraFault::noAnswer : CameraFault::notAVideo;
    }

    std::optional<CameraFault> connect() {
        av_log_set_level(AV_LOG_QUIET); // it would print the address
        demuxer_ = avformat_alloc_context();
        if (demuxer_ == nullptr) {
            throw std::bad_alloc();
        }
        demuxer_->interrupt_callback = {shouldGiveUp, this};
        AVDictionary* options = nullptr;
        av_dict_parse_string(&options,
                             "protocol_whitelist=tcp:rtsp_transport=tcp:allowed_media_types=video:"
                             "probesize=32:analyzeduration=1:fpsprobesize=0",
                             "=", ":", 0);
        const int error =
            avformat_open_input(&demuxer_, address_.constData(), av_find_input_format("rtsp"), &options);
        av_dict_free(&options);
        if (error < 0) {
            return faultOfOpening(error);
        }
        decoder_ = media::VideoDecoder::open(*demuxer_, media::VideoDecoder::Use::live);
        if (!decoder_) {
            return patience_.isSpent() ? CameraFault::stalled : CameraFault::notAVideo;
        }
        const QSize size = decoder_->frameSize();
        return 1e-6 * size.width() * size.height() > kLargestFrameMegapixels
                   ? std::optional(CameraFault::oversized)
                   : std::nullopt;
    }

    const Patience& patience_;
    QByteArray address_;
    AVFormatContext* demuxer_ = nullptr;
    std::unique_ptr<media::VideoDecoder> decoder_;
    bool hasConnected_ = false;
    Lateness lateness_;
    DamageCount damage_;
};

} // namespace

std::unique_ptr<CameraStream> makeRtspStream(const QUrl& url, const QString& hostNumber,
                                             const Patience& patience) {
    return std::make_unique<RtspStream>(url, hostNumber, patience);
}

} // namespace sudokucam::capture
