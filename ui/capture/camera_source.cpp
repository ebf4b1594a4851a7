#include "capture/camera_source.h"

#include "capture/platform.h"

#include <QFileInfo>

#include <algorithm>
#include <tuple>
#include <utility>

namespace sudokucam::capture {
namespace {

constexpr std::chrono::seconds kRetryInterval{2};
constexpr std::chrono::milliseconds kSecondTryDelay{250};
constexpr std::chrono::seconds kLongestStall{24};
constexpr QSize kUsualResolution(1280, 720);

/// Finds the wanted camera, whose path may have changed since it was chosen.
std::optional<Camera> findAgain(const Camera& wanted, const std::vector<Camera>& listed) {
    // Resolve a link, such as those in /dev/v4l/by-id, to the node that the Camera menu lists.
    const QFileInfo node(wanted.path);
    const QString path = node.isSymLink() ? node.symLinkTarget() : wanted.path;
    const auto atPath = std::ranges::find(listed, path, &Camera::path);
    if (wanted.name.isEmpty() && atPath != listed.end()) {
        return *atPath;
    }
    if (wanted.name.isEmpty()) {
        const CameraIdentity there = identifyCamera(path);
        return there.fault == CameraFault::missing ? std::nullopt : std::optional(Camera{path, there.name});
    }
    // Whether it is infrared outranks the path, since the saved path may be that of an infrared node that was
    // once mistaken for the colour camera of the same name.
    const auto mismatch = [&](const Camera& camera) {
        return std::tuple(camera.name != wanted.name, camera.isInfrared != wanted.isInfrared,
                          camera.path != path);
    };
    const auto closest = std::ranges::min_element(listed, {}, mismatch);
    if (atPath != listed.end() && atPath->name.isEmpty()) {
        return Camera{path, wanted.name, wanted.isInfrared}; // the node could not be queried for its name
    }
    if (closest != listed.end() && closest->name == wanted.name) {
        return *closest;
    }
    // A node outside the device folder is never listed, so query it directly.
    const CameraIdentity there = identifyCamera(path);
    return !there.fault && there.name == wanted.name ? std::optional(wanted) : std::nullopt;
}

/// Our own last source may still be closing the device, and a new node gets its permissions a moment late.
bool mayBeMomentary(CameraFault fault) {
    return fault == CameraFault::busy || fault == CameraFault::denied;
}

std::vector<QSize> largestFirst(std::vector<QSize> sizes) {
    std::ranges::sort(sizes, std::greater(),
                      [](QSize size) { return std::pair(size.width(), size.height()); });
    sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
    return sizes;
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
    return stream_ ? read() : openNext();
}

void CameraSource::suspend() {
    stream_.reset();
    untried_.clear();
}

void CameraSource::beginRound() {
    firstFailure_.reset();
    std::vector<Camera> listed = listCameras(deviceFolder_);
    if (hasPlayed_) {
        std::erase_if(listed, [&](const Camera& camera) {
            return std::ranges::count(others_, camera) > 0 || camera.isInfrared != current_.isInfrared;
        });
    } else {
        others_ = listed;
    }
    wantedNow_ = choice_.wanted ? findAgain(*choice_.wanted, listed) : std::nullopt;
    // An infrared camera that was not saved as infrared was picked by mistake, so take the first instead.
    if (choice_.orAnother && wantedNow_ && wantedNow_->isInfrared && !choice_.wanted->isInfrared) {
        wantedNow_ = listed.front();
    }
    if (wantedNow_) {
        untried_.push_back(*wantedNow_);
    }
    for (const Camera& camera : listed) {
        // Falling back to an infrared camera would only hide that the colour camera is busy.
        const bool isFallback = choice_.orAnother && (!camera.isInfrared || listed.front().isInfrared);
        if (isFallback && (!wantedNow_ || camera.path != wantedNow_->path)) {
            untried_.push_back(camera);
        }
    }
}

FrameSource::Step CameraSource::openNext() {
    if (untried_.empty()) {
        beginRound();
    }
    if (untried_.empty() && choice_.orAnother) {
        return waitAfter({{}, hasRawSensor(deviceFolder_) ? CameraFault::rawSensor : CameraFault::noneFound});
    }
    if (untried_.empty()) {
        return waitAfter({choice_.wanted.value_or(Camera{}), CameraFault::missing});
    }
    current_ = untried_.front();
    untried_.pop_front();
    currentResolutions_ = largestFirst(listResolutions(current_.path));
    const auto chosen = choice_.resolutions.find(current_.title());
    const QSize size = chosen == choice_.resolutions.end() ? kUsualResolution : chosen->second;
    OpenedCamera opened = openCamera(current_.path, size, stallTime_);
    stream_ = std::move(opened.stream);
    return stream_ ? Step{{}, Clock::now()} : tryAnother(opened.fault);
}

FrameSource::Step CameraSource::read() {
    stream_->adjust(choice_.requestedControls->all());
    const CameraStream::ReadResult result = stream_->read();
    if (result.fault) {
        stream_.reset();
        return tryAnother(*result.fault);
    }
    if (!result.frame.empty()) {
        noteSuccess();
    }
    return {result.frame, Clock::now()};
}

void CameraSource::noteSuccess() {
    if (!hasPlayed_ && wantedNow_ != current_) {
        state_.insteadOf = choice_.wanted;
    }
    state_.phase = Phase::playing;
    state_.camera = current_;
    state_.title = current_.title();
    state_.resolutions = currentResolutions_;
    state_.controls = stream_->controls();
    state_.fault.reset();

    hasPlayed_ = true;
    std::erase(others_, current_);
    choice_.wanted = current_;
    choice_.orAnother = false;
    untried_.clear();
    firstFailure_.reset();
    hadSecondTry_ = false;
}

FrameSource::Step CameraSource::tryAnother(CameraFault fault) {
    if (mayBeMomentary(fault) && state_.fault != fault && !std::exchange(hadSecondTry_, true)) {
        untried_.push_front(current_);
        return {{}, Clock::now() + kSecondTryDelay};
    }
    if (!firstFailure_) {
        firstFailure_ = {current_, fault, currentResolutions_};
    }
    return untried_.empty() ? waitAfter(*firstFailure_) : Step{{}, Clock::now()};
}

FrameSource::Step CameraSource::waitAfter(const Failure& failure) {
    if (failure.fault == CameraFault::stalled) {
        stallTime_ = std::min(2 * stallTime_, kLongestStall);
    }
    state_.phase = Phase::failed;
    state_.camera = failure.camera;
    state_.title = failure.camera.title();
    state_.resolutions = failure.resolutions;
    state_.fault =
        hasPlayed_ && failure.fault == CameraFault::missing ? CameraFault::unplugged : failure.fault;
    state_.controls.clear();
    state_.insteadOf.reset();
    hadSecondTry_ = false;
    return {{}, Clock::now() + kRetryInterval};
}

} // namespace sudokucam::capture
