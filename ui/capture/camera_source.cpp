#include "capture/camera_source.h"

#include "capture/platform.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace sudokucam::capture {
namespace {

constexpr std::chrono::seconds kRetryInterval{2};
constexpr std::chrono::milliseconds kSecondTryDelay{250};
constexpr QSize kUsualResolution(1280, 720);

std::optional<Camera> findAgain(const Camera& wanted, const QString& deviceFolder) {
    const CameraIdentity there = identifyCamera(wanted.path);
    const bool isSame = wanted.name.isEmpty() || (there.fault != CameraFault::notACamera &&
                                                  (there.name.isEmpty() || there.name == wanted.name));
    if (there.fault != CameraFault::missing && isSame) {
        // Through a link such as those in /dev/v4l/by-id, to the node that the Camera menu lists.
        const QFileInfo node(wanted.path);
        return Camera{node.isSymLink() ? node.symLinkTarget() : wanted.path,
                      there.name.isEmpty() ? wanted.name : there.name};
    }
    if (!wanted.name.isEmpty()) {
        for (const Camera& camera : listCameras(deviceFolder)) {
            if (camera.name == wanted.name) {
                return camera;
            }
        }
    }
    return std::nullopt;
}

/// Our own last source may still be closing the device, and a new node gets its permissions a moment late.
bool mayPassAtOnce(CameraFault fault) {
    return fault == CameraFault::busy || fault == CameraFault::denied;
}

} // namespace

CameraSource::CameraSource(CameraChoice choice, QString deviceFolder)
    : choice_(std::move(choice)), deviceFolder_(std::move(deviceFolder)) {
    if (!choice_.orAnother && choice_.wanted) {
        state_.camera = *choice_.wanted;
        state_.title = state_.camera.title();
    }
}

FrameSource::Step CameraSource::step() {
    return stream_.isOpen() ? read() : openNext();
}

void CameraSource::rest() {
    stream_.close();
    untried_.clear();
}

FrameSource::Step CameraSource::openNext() {
    if (untried_.empty()) {
        firstFailure_.reset();
        wantedNow_ = choice_.wanted ? findAgain(*choice_.wanted, deviceFolder_) : std::nullopt;
        if (wantedNow_) {
            untried_.push_back(*wantedNow_);
        }
        if (choice_.orAnother) {
            for (const Camera& camera : listCameras(deviceFolder_)) {
                if (!wantedNow_ || camera.path != wantedNow_->path) {
                    untried_.push_back(camera);
                }
            }
        }
    }
    if (untried_.empty()) {
        return choice_.orAnother ? waitAfter({{}, CameraFault::noneFound})
                                 : waitAfter({choice_.wanted.value_or(Camera{}), CameraFault::missing});
    }
    current_ = untried_.front();
    untried_.pop_front();
    currentResolutions_ = listResolutions(current_.path);
    const auto chosen = choice_.resolutions.find(current_.title());
    const QSize size = chosen == choice_.resolutions.end() ? kUsualResolution : chosen->second;
    if (const auto fault = stream_.open(current_.path, {size.width(), size.height()})) {
        return tryAnother(*fault);
    }
    return {{}, Clock::now()};
}

FrameSource::Step CameraSource::read() {
    const CameraStream::Reading reading = stream_.read();
    if (reading.fault) {
        return tryAnother(*reading.fault);
    }
    if (!reading.frame.empty()) {
        noteSuccess();
    }
    return {reading.frame, Clock::now()};
}

void CameraSource::noteSuccess() {
    if (!hasPlayed_ && wantedNow_ != current_) {
        state_.insteadOf = choice_.wanted;
    }
    state_.phase = Phase::playing;
    state_.camera = current_;
    state_.title = current_.title();
    state_.resolutions = currentResolutions_;
    state_.fault.reset();

    hasPlayed_ = true;
    choice_.wanted = current_;
    choice_.orAnother = false;
    untried_.clear();
    firstFailure_.reset();
    hadSecondTry_ = false;
}

FrameSource::Step CameraSource::tryAnother(CameraFault fault) {
    if (mayPassAtOnce(fault) && state_.fault != fault && !std::exchange(hadSecondTry_, true)) {
        untried_.push_front(current_);
        return {{}, Clock::now() + kSecondTryDelay};
    }
    if (!firstFailure_) {
        firstFailure_ = {current_, fault, currentResolutions_};
    }
    return untried_.empty() ? waitAfter(*firstFailure_) : Step{{}, Clock::now()};
}

FrameSource::Step CameraSource::waitAfter(const Failure& failure) {
    state_.phase = Phase::failed;
    state_.camera = failure.camera;
    state_.title = failure.camera.title();
    state_.resolutions = failure.resolutions;
    state_.fault =
        hasPlayed_ && failure.fault == CameraFault::missing ? CameraFault::unplugged : failure.fault;
    state_.insteadOf.reset();
    hadSecondTry_ = false;
    return {{}, Clock::now() + kRetryInterval};
}

} // namespace sudokucam::capture
