#include "capture/network_source.h"

#include "capture/network/host_lookup.h"
#include "capture/network/streams.h"

namespace sudokucam::capture {
namespace {

constexpr std::chrono::seconds kReconnectAfter{1};
constexpr std::chrono::seconds kTryPasswordAgainAfter{60}; // cameras lock out whoever keeps guessing

constexpr std::chrono::seconds kLongestStart{45};

/// The address that a camera app shows is often a web page, so these paths are tried too: the streams of IP
/// Webcam, DroidCam, mjpg-streamer and others, and then single pictures.
constexpr std::array kUsualPaths{"/video",     "/?action=stream", "/stream",
                                 "/mjpegfeed", "/shot.jpg",       "/capture"};

std::vector<QUrl> placesToAsk(const NetworkAddress& address) {
    const QUrl& url = address.secretUrl();
    std::vector places{url};
    if (!address.isRtsp() && url.path().size() <= 1 && !url.hasQuery()) {
        for (const char* path : kUsualPaths) {
            places.push_back(url.resolved(QUrl(path)));
        }
    }
    return places;
}

/// Whether another path on the same server might work.
bool isFaultOfPath(CameraFault fault) {
    using enum CameraFault;
    return fault == notAVideo || fault == busy || fault == serverError || fault == dropped ||
           fault == redirected;
}

class NetworkSource final : public FrameSource {
public:
    explicit NetworkSource(NetworkAddress address)
        : address_(std::move(address)), places_(placesToAsk(address_)) {
        state_.camera = address_.camera();
        state_.title = state_.camera.title();
    }

    void heed(const std::stop_token& stop) override { patience_ = Patience(stop); }

    Step step() override {
        // A damaged frame leaves the stream open, but does not restart the timeout.
        if (!std::exchange(isAfterDamage_, false)) {
            patience_.renew(stream_ ? Patience::kForAFrame : waitForStart_);
        }
        const CameraStream::Reading reading = stream_ ? stream_->read() : connect();
        if (reading.fault) {
            stream_.reset();
            state_.phase = Phase::failed;
            state_.fault = reading.fault;
            return {{}, nextAttemptAfter(*reading.fault)};
        }
        isAfterDamage_ = reading.frame.empty();
        if (!isAfterDamage_) {
            state_.phase = Phase::playing;
            state_.fault.reset();
            hasPlayed_ = true;
        }
        return {reading.frame, Clock::now()};
    }

    [[nodiscard]] SourceState state() const override { return state_; }

    void rest() override {
        stream_.reset();
        isAfterDamage_ = false;
    }

private:
    /// Tries each URL in turn. Returns the first successful read, or else the most informative fault.
    CameraStream::Reading connect() {
        const std::optional<QString> number = lookUpHost(address_.secretUrl().host(), patience_);
        if (!number) {
            return {{}, CameraFault::noSuchHost};
        }
        CameraFault cause = CameraFault::notAVideo;
        for (const QUrl& place : places_) {
            CameraStream::Reading reading = firstReadingOf({place, *number});
            if (!reading.fault) {
                places_ = {QUrl(place)};
                return reading;
            }
            if (reading.fault == CameraFault::stalled || reading.fault == CameraFault::noAnswer) {
                waitForStart_ = std::min(3 * waitForStart_, kLongestStart);
            }
            // The web page may need a login where the stream does not. But if a login was sent, each further
            // try would count as another wrong password.
            const bool isLockedOut =
                reading.fault == CameraFault::wrongPassword && place.userInfo().isEmpty();
            if (!isFaultOfPath(*reading.fault) && !isLockedOut) {
                return reading;
            }
            cause = cause == CameraFault::notAVideo ? *reading.fault : cause;
        }
        // An RTSP server hangs up on HTTP. Its address may have been typed without the scheme.
        if (QUrl url = address_.secretUrl();
            cause == CameraFault::dropped && !hasPlayed_ && url.scheme() == "http" && url.port() >= 0) {
            url.setScheme("rtsp");
            CameraStream::Reading reading = firstReadingOf({url, *number});
            if (!reading.fault || reading.fault == CameraFault::wrongPassword ||
                reading.fault == CameraFault::noStream) {
                places_ = {url};
                return reading;
            }
        }
        return {{}, cause};
    }

    CameraStream::Reading firstReadingOf(const Origin& origin) {
        stream_.reset(); // many cameras serve one client at a time
        stream_ = (origin.url.scheme() == "rtsp" ? makeRtspStream : makeHttpStream)(origin, patience_);
        return stream_->read();
    }

    [[nodiscard]] std::optional<Clock::time_point> nextAttemptAfter(CameraFault fault) const {
        using enum CameraFault;
        if (!hasPlayed_ &&
            (fault == notAVideo || fault == redirected || fault == untrusted || fault == unknownLogin)) {
            return std::nullopt; // probably a web site, so retrying would not help
        }
        return Clock::now() + (fault == wrongPassword ? kTryPasswordAgainAfter
                                                      : kReconnectAfter * std::min<int>(places_.size(), 3));
    }

    NetworkAddress address_;
    std::vector<QUrl> places_;
    std::chrono::seconds waitForStart_ = Patience::kForAFrame;
    bool hasPlayed_ = false;
    SourceState state_;
    Patience patience_{std::stop_token()};
    std::unique_ptr<CameraStream> stream_;
    bool isAfterDamage_ = false;
};

} // namespace

std::unique_ptr<FrameSource> makeNetworkSource(const NetworkAddress& address) {
    return std::make_unique<NetworkSource>(address);
}

} // namespace sudokucam::capture
