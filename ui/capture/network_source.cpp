#include "capture/network_source.h"

#include "capture/network/host_lookup.h"
#include "capture/network/streams.h"

namespace sudokucam::capture {
namespace {

constexpr std::chrono::seconds kReconnectAfter{1};
constexpr std::chrono::seconds kTryPasswordAgainAfter{60}; // cameras lock out whoever keeps guessing

constexpr std::chrono::seconds kLongestStartTimeout{45};

/// The address that a camera app shows is often a web page, so these paths are tried too: the streams of IP
/// Webcam, DroidCam, mjpg-streamer and others, and then single pictures.
constexpr std::array kUsualPaths{"/video",     "/?action=stream", "/stream",
                                 "/mjpegfeed", "/shot.jpg",       "/capture"};

std::vector<QUrl> urlsToTry(const NetworkAddress& address) {
    const QUrl& url = address.secretUrl();
    std::vector urls{url};
    if (!address.isRtsp() && url.path().size() <= 1 && !url.hasQuery()) {
        for (const char* path : kUsualPaths) {
            urls.push_back(url.resolved(QUrl(path)));
        }
    }
    return urls;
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
        : address_(std::move(address)), urls_(urlsToTry(address_)) {
        state_.camera = address_.camera();
        state_.title = state_.camera.title();
    }

    void setStopToken(const std::stop_token& stop) override { deadline_ = Deadline(stop); }

    Step step() override {
        // A damaged frame leaves the stream open, but does not restart the timeout.
        if (!std::exchange(isAfterDamage_, false)) {
            deadline_.restart(stream_ ? Deadline::kFrameTimeout : startTimeout_);
        }
        const CameraStream::ReadResult result = stream_ ? stream_->read() : connect();
        if (result.fault) {
            stream_.reset();
            state_.phase = Phase::failed;
            state_.fault = result.fault;
            return {{}, nextAttemptAfter(*result.fault)};
        }
        isAfterDamage_ = result.frame.empty();
        if (!isAfterDamage_) {
            state_.phase = Phase::playing;
            state_.fault.reset();
            hasPlayed_ = true;
        }
        return {result.frame, Clock::now()};
    }

    [[nodiscard]] SourceState state() const override { return state_; }

    void suspend() override {
        stream_.reset();
        isAfterDamage_ = false;
    }

private:
    /// Tries each URL in turn. Returns the first successful read, or else the most informative fault.
    CameraStream::ReadResult connect() {
        const std::optional<QString> ip = lookUpHost(address_.secretUrl().host(), deadline_);
        if (!ip) {
            return {{}, CameraFault::noSuchHost};
        }
        CameraFault cause = CameraFault::notAVideo;
        for (const QUrl& candidate : urls_) {
            CameraStream::ReadResult result = openAndRead({candidate, *ip});
            if (!result.fault) {
                urls_ = {QUrl(candidate)};
                return result;
            }
            if (result.fault == CameraFault::stalled || result.fault == CameraFault::noAnswer) {
                startTimeout_ = std::min(3 * startTimeout_, kLongestStartTimeout);
            }
            // The web page may need a login where the stream does not. But if a login was sent, each further
            // try would count as another wrong password.
            const bool isLockedOut =
                result.fault == CameraFault::wrongPassword && candidate.userInfo().isEmpty();
            if (!isFaultOfPath(*result.fault) && !isLockedOut) {
                return result;
            }
            cause = cause == CameraFault::notAVideo ? *result.fault : cause;
        }
        // An RTSP server hangs up on HTTP. Its address may have been typed without the scheme.
        if (QUrl url = address_.secretUrl();
            cause == CameraFault::dropped && !hasPlayed_ && url.scheme() == "http" && url.port() >= 0) {
            url.setScheme("rtsp");
            CameraStream::ReadResult result = openAndRead({url, *ip});
            if (!result.fault || result.fault == CameraFault::wrongPassword ||
                result.fault == CameraFault::noStream) {
                urls_ = {url};
                return result;
            }
        }
        return {{}, cause};
    }

    CameraStream::ReadResult openAndRead(const Origin& origin) {
        stream_.reset(); // many cameras serve one client at a time
        stream_ = (origin.url.scheme() == "rtsp" ? makeRtspStream : makeHttpStream)(origin, deadline_);
        return stream_->read();
    }

    [[nodiscard]] std::optional<Clock::time_point> nextAttemptAfter(CameraFault fault) const {
        using enum CameraFault;
        if (!hasPlayed_ &&
            (fault == notAVideo || fault == redirected || fault == untrusted || fault == unknownLogin)) {
            return std::nullopt; // probably a web site, so retrying would not help
        }
        return Clock::now() + (fault == wrongPassword ? kTryPasswordAgainAfter
                                                      : kReconnectAfter * std::min<int>(urls_.size(), 3));
    }

    NetworkAddress address_;
    std::vector<QUrl> urls_;
    std::chrono::seconds startTimeout_ = Deadline::kFrameTimeout;
    bool hasPlayed_ = false;
    SourceState state_;
    Deadline deadline_{std::stop_token()};
    std::unique_ptr<CameraStream> stream_;
    bool isAfterDamage_ = false;
};

} // namespace

std::unique_ptr<FrameSource> makeNetworkSource(const NetworkAddress& address) {
    return std::make_unique<NetworkSource>(address);
}

} // namespace sudokucam::capture
