#include "capture/network_source.h"

#include "capture/network/host_lookup.h"
#include "capture/network/streams.h"

namespace sudokucam::capture {
namespace {

constexpr std::chrono::seconds kReconnectAfter{1};
constexpr std::chrono::seconds kTryPasswordAgainAfter{60}; // cameras lock out whoever keeps guessing

std::optional<Clock::time_point> nextAttemptAfter(CameraFault fault) {
    if (fault == CameraFault::notAVideo || fault == CameraFault::redirected ||
        fault == CameraFault::untrusted) {
        return std::nullopt; // it may be some web site, and will not change
    }
    return Clock::now() + (fault == CameraFault::wrongPassword ? kTryPasswordAgainAfter : kReconnectAfter);
}

class NetworkSource final : public FrameSource {
public:
    explicit NetworkSource(NetworkAddress address) : address_(std::move(address)) {
        state_.camera = address_.camera();
        state_.title = state_.camera.title();
    }

    void heed(const std::stop_token& stop) override { patience_ = Patience(stop); }

    Step step() override {
        // Damaged frames, which leave the stream open, do not earn it more time.
        if (!std::exchange(isAfterDamage_, false)) {
            patience_.renew();
        }
        const CameraStream::Reading reading = read();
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
        }
        return {reading.frame, Clock::now()};
    }

    [[nodiscard]] SourceState state() const override { return state_; }

    void rest() override {
        stream_.reset();
        isAfterDamage_ = false;
    }

private:
    CameraStream::Reading read() {
        if (!stream_) {
            const QUrl& url = address_.secretUrl();
            const std::optional<QString> number = lookUpHost(url.host(), patience_);
            if (!number) {
                return {{}, CameraFault::noSuchHost};
            }
            stream_ = (address_.isRtsp() ? makeRtspStream : makeMjpegStream)(url, *number, patience_);
        }
        return stream_->read();
    }

    NetworkAddress address_;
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
