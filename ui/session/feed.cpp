#include "session/feed.h"

#include "capture/camera_source.h"
#include "capture/network_source.h"
#include "capture/playback.h"
#include "session/mime_content.h"
#include "session/settings_store.h"
#include "wording/source_wording.h"

#include <QFileInfo>

namespace sudokucam::session {

Feed::Feed(SettingsStore& settings, QString deviceFolder)
    : settings_(settings), deviceFolder_(std::move(deviceFolder)), cameraWatcher_(deviceFolder_) {
    connect(&pipeline_, &pipeline::Pipeline::sourceReplaced, this, [this] {
        hasSource_ = true;
        state_ = {};
        emit replaced();
    });
    connect(&pipeline_, &pipeline::Pipeline::stateChanged, this, &Feed::onStateChanged);
    connect(&pipeline_, &pipeline::Pipeline::frameScanned, this,
            [this](const pipeline::ScannedFramePtr& scanned) {
                if (state_.phase == capture::Phase::playing) { // drop a late frame from a failed camera
                    emit frameScanned(scanned);
                }
            });
    connect(&pipeline_, &pipeline::Pipeline::fileRefused, this,
            [this](const QString& error, const QString& path) { puzzleOpener_.openFile(path, error); });
    connect(&puzzleOpener_, &PuzzleOpener::refused, this, &Feed::onOpenRefused);
    connect(&puzzleOpener_, &PuzzleOpener::puzzleOpened, this, &Feed::stopWaiting);
    connect(&puzzleOpener_, &PuzzleOpener::listOpened, this, &Feed::stopWaiting);
    connect(&cameraWatcher_, &capture::CameraWatcher::changed, this, [this] {
        if (state_.fault) {
            pipeline_.retryNow();
        }
        emit camerasChanged();
    });
}

void Feed::cancelPendingOpens() {
    pipeline_.abandonFile();
    puzzleOpener_.abandon();
    emit chosen();
}

void Feed::play(std::unique_ptr<capture::FrameSource> source, CameraOrigin origin) {
    cancelPendingOpens();
    origin_ = origin;
    address_.reset();
    pipeline_.play(std::move(source));
}

void Feed::playAddress(const capture::NetworkAddress& address, CameraOrigin origin) {
    play(capture::makeNetworkSource(address), origin);
    address_ = address;
}

void Feed::openUsualCamera() {
    const std::optional<capture::Camera>& usual = settings_.current().camera;
    const auto address = usual ? capture::NetworkAddress::parse(usual->path) : std::nullopt;
    if (!address) {
        playCamera(usual, true, CameraOrigin::none);
    } else if (usual->isPartial) {
        playCamera(std::nullopt, true, CameraOrigin::none);
        emit addressNeeded(usual->path, AddressNeed::remainder);
    } else {
        playAddress(*address, CameraOrigin::savedAddress);
    }
}

void Feed::openCamera(const capture::Camera& camera) {
    playCamera(camera, false, CameraOrigin::chosenByUser);
}

void Feed::openAddress(const capture::NetworkAddress& address) {
    settings_.set(&Settings::networkAddress, address.camera().path);
    playAddress(address, CameraOrigin::chosenByUser);
}

void Feed::playCamera(const std::optional<capture::Camera>& wanted, bool orAnother, CameraOrigin origin) {
    if (wanted != state_.camera) {
        requestedControls_ = std::make_shared<capture::RequestedControls>();
    }
    capture::CameraChoice choice{
        .wanted = wanted, .orAnother = orAnother, .requestedControls = requestedControls_};
    for (const auto& [title, camera] : settings_.current().cameras) {
        if (camera.resolution) {
            choice.resolutions[title] = *camera.resolution;
        }
    }
    play(std::make_unique<capture::CameraSource>(choice, deviceFolder_), origin);
}

void Feed::openFile(const QString& path) {
    cancelPendingOpens();
    if (!hasSource_) {
        capture::SourceState opening;
        opening.kind = capture::SourceKind::picture;
        opening.title = QFileInfo(path).fileName();
        onStateChanged(opening);
    }
    pipeline_.playFile(path);
}

void Feed::openMimeData(const QMimeData& data) {
    if (const auto path = fileIn(data)) {
        openFile(*path);
    } else if (const auto address = addressIn(data)) {
        emit addressNeeded(address->secretUrl().toString(), AddressNeed::confirmation); // may not be a camera
    } else if (const auto text = puzzleTextIn(data)) {
        cancelPendingOpens();
        puzzleOpener_.openText(*text);
    } else if (const QImage picture = pictureIn(data); !picture.isNull()) {
        openPicture(picture, tr("Pasted picture"));
    } else {
        emit announced({wording::Tone::warning, tr("There is nothing to paste"),
                        tr("Copy a picture, a file or a puzzle's text first.")});
    }
}

void Feed::openPicture(const QImage& picture, const QString& title) {
    play(capture::makePictureSource(picture, title));
}

void Feed::openDemoLike(const puzzle::Layout& layout) {
    play(capture::makeDemoSource(layout));
}

void Feed::openDemo() {
    play(capture::makeDemoSource());
}

void Feed::openPage(int page) {
    cancelPendingOpens();
    pipeline_.playFile(state_.path, page);
}

void Feed::setResolution(QSize size) {
    CameraSettings remembered = cameraSettings();
    remembered.resolution = size;
    rememberForCamera(remembered);
    playCamera(state_.camera, false, origin_);
}

CameraSettings Feed::cameraSettings() const {
    const auto& cameras = settings_.current().cameras;
    const auto entry = cameras.find(state_.camera.title());
    return entry == cameras.end() ? CameraSettings{} : entry->second;
}

void Feed::rememberForCamera(const CameraSettings& remembered) {
    if (!state_.camera.path.isEmpty() && remembered != cameraSettings()) {
        auto cameras = settings_.current().cameras;
        cameras[state_.camera.title()] = remembered;
        settings_.set(&Settings::cameras, cameras);
    }
}

void Feed::onStateChanged(const capture::SourceState& state) {
    if (address_ && state.fault == capture::CameraFault::wrongPassword) {
        const QUrl url = std::exchange(address_, std::nullopt)->secretUrl();
        emit addressNeeded(url.toString(QUrl::RemovePassword), AddressNeed::password);
    }
    if (origin_ == CameraOrigin::savedAddress && state.fault && !isOpening()) {
        const wording::Message cause = wording::describeWait(state);
        playCamera(std::nullopt, true, CameraOrigin::none);
        emit announced({cause.tone, cause.headline, tr("Camera > Network Camera tries it again.")});
        return;
    }
    const std::optional<wording::Message> warningBefore = wording::warningAbout(std::exchange(state_, state));
    if (state.phase == capture::Phase::playing) {
        if (std::exchange(origin_, CameraOrigin::none) == CameraOrigin::chosenByUser && isCamera()) {
            settings_.set(&Settings::camera, state.camera);
        }
        if (const auto warning = wording::warningAbout(state); warning && warning != warningBefore) {
            emit announced(*warning);
        }
        if (isCamera() && std::ranges::count(cameras(), state.camera) == 0) {
            relistCameras();
        }
    }
    emit stateChanged();
}

void Feed::onOpenRefused(const QString& error) {
    if (hasSource_ || state_.title.isEmpty() || state_.phase == capture::Phase::failed) {
        emit announced(wording::describeRefusal(error));
        return;
    }
    state_.phase = capture::Phase::failed;
    state_.error = error;
    emit stateChanged();
}

void Feed::stopWaiting() {
    if (!hasSource_) {
        state_.phase = capture::Phase::failed;
        state_.error.clear();
        emit stateChanged();
    }
}

wording::Message Feed::describeNoPicture() const {
    if (!hasSource_ && state_.phase == capture::Phase::failed && state_.error.isEmpty()) {
        return {wording::Tone::neutral, tr("No camera is on"),
                tr("To scan a page, choose one from the Camera menu.")};
    }
    return hasSource_ || state_.error.isEmpty() ? wording::describeWait(state_)
                                                : wording::describeRefusal(state_.error);
}

} // namespace sudokucam::session
