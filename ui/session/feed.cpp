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
    connect(&pipeline_, &pipeline::Pipeline::stateChanged, this, &Feed::takeState);
    connect(&pipeline_, &pipeline::Pipeline::frameScanned, this,
            [this](const pipeline::ScannedFramePtr& scanned) {
                if (state_.phase == capture::Phase::playing) { // drop a late frame from a failed camera
                    emit frameScanned(scanned);
                }
            });
    connect(&pipeline_, &pipeline::Pipeline::fileRefused, this,
            [this](const QString& error, const QString& path) { puzzleOpener_.openFile(path, error); });
    connect(&puzzleOpener_, &PuzzleOpener::refused, this, &Feed::takeRefusal);
    connect(&puzzleOpener_, &PuzzleOpener::puzzleOpened, this, &Feed::stopWaiting);
    connect(&puzzleOpener_, &PuzzleOpener::listOpened, this, &Feed::stopWaiting);
    connect(&cameraWatcher_, &capture::CameraWatcher::changed, this, [this] {
        if (state_.fault) {
            pipeline_.retryNow();
        }
        emit camerasChanged();
    });
}

void Feed::supersede() {
    pipeline_.abandonFile();
    puzzleOpener_.abandon();
    emit chosen();
}

void Feed::play(std::unique_ptr<capture::FrameSource> source, Claim claim) {
    supersede();
    claim_ = claim;
    address_.reset();
    pipeline_.play(std::move(source));
}

void Feed::playAddress(const capture::NetworkAddress& address, Claim claim) {
    play(capture::makeNetworkSource(address), claim);
    address_ = address;
}

void Feed::openUsualCamera() {
    const std::optional<capture::Camera>& usual = settings_.current().camera;
    const auto address = usual ? capture::NetworkAddress::parse(usual->path) : std::nullopt;
    if (!address) {
        playCamera(usual, true, Claim::none);
    } else if (usual->isPartial) {
        playCamera(std::nullopt, true, Claim::none);
        emit addressNeeded(usual->path, AddressNeed::remainder);
    } else {
        playAddress(*address, Claim::remembered);
    }
}

void Feed::openCamera(const capture::Camera& camera) {
    playCamera(camera, false, Claim::chosen);
}

void Feed::openAddress(const capture::NetworkAddress& address) {
    settings_.set(&Settings::networkAddress, address.camera().path);
    playAddress(address, Claim::chosen);
}

void Feed::playCamera(const std::optional<capture::Camera>& wanted, bool orAnother, Claim claim) {
    if (wanted != state_.camera) {
        wishes_ = std::make_shared<capture::ControlWishes>();
    }
    capture::CameraChoice choice{.wanted = wanted, .orAnother = orAnother, .wishes = wishes_};
    for (const auto& [title, camera] : settings_.current().cameras) {
        if (camera.resolution) {
            choice.resolutions[title] = *camera.resolution;
        }
    }
    play(std::make_unique<capture::CameraSource>(choice, deviceFolder_), claim);
}

void Feed::openFile(const QString& path) {
    supersede();
    if (!hasSource_) {
        capture::SourceState opening;
        opening.kind = capture::SourceKind::picture;
        opening.title = QFileInfo(path).fileName();
        takeState(opening);
    }
    pipeline_.playFile(path);
}

void Feed::openMimeData(const QMimeData& data) {
    if (const auto path = fileIn(data)) {
        openFile(*path);
    } else if (const auto address = addressIn(data)) {
        emit addressNeeded(address->secretUrl().toString(), AddressNeed::confirmation); // may not be a camera
    } else if (const auto text = puzzleTextIn(data)) {
        supersede();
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
    supersede();
    pipeline_.playFile(state_.path, page);
}

void Feed::setResolution(QSize size) {
    CameraSettings remembered = cameraSettings();
    remembered.resolution = size;
    rememberForCamera(remembered);
    playCamera(state_.camera, false, claim_);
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

void Feed::takeState(const capture::SourceState& state) {
    if (address_ && state.fault == capture::CameraFault::wrongPassword) {
        const QUrl url = std::exchange(address_, std::nullopt)->secretUrl();
        emit addressNeeded(url.toString(QUrl::RemovePassword), AddressNeed::password);
    }
    if (claim_ == Claim::remembered && state.fault && !isOpening()) {
        const wording::Message cause = wording::describeWait(state);
        playCamera(std::nullopt, true, Claim::none);
        emit announced({cause.tone, cause.headline, tr("Camera > Network Camera tries it again.")});
        return;
    }
    const std::optional<wording::Message> remarkBefore = wording::remarkOn(std::exchange(state_, state));
    if (state.phase == capture::Phase::playing) {
        if (std::exchange(claim_, Claim::none) == Claim::chosen && isCamera()) {
            settings_.set(&Settings::camera, state.camera);
        }
        if (const auto remark = wording::remarkOn(state); remark && remark != remarkBefore) {
            emit announced(*remark);
        }
        if (isCamera() && std::ranges::count(cameras(), state.camera) == 0) {
            relistCameras();
        }
    }
    emit stateChanged();
}

void Feed::takeRefusal(const QString& error) {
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

wording::Message Feed::describeAbsence() const {
    if (!hasSource_ && state_.phase == capture::Phase::failed && state_.error.isEmpty()) {
        return {wording::Tone::neutral, tr("No camera is on"),
                tr("To scan a page, choose one from the Camera menu.")};
    }
    return hasSource_ || state_.error.isEmpty() ? wording::describeWait(state_)
                                                : wording::describeRefusal(state_.error);
}

} // namespace sudokucam::session
