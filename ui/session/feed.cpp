#include "session/feed.h"

#include "capture/camera_source.h"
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
                if (state_.phase == capture::Phase::playing) { // not the last frame before a camera failed
                    emit frameScanned(scanned);
                }
            });
    connect(&pipeline_, &pipeline::Pipeline::fileRefused, this,
            [this](const QString& error, const QString& path) { puzzleOpener_.openFile(path, error); });
    connect(&puzzleOpener_, &PuzzleOpener::refused, this, &Feed::takeRefusal);
    connect(&puzzleOpener_, &PuzzleOpener::puzzleOpened, this, &Feed::takePuzzleText);
    connect(&puzzleOpener_, &PuzzleOpener::listOpened, this, &Feed::takePuzzleText);
    connect(&cameraWatcher_, &capture::CameraWatcher::changed, this, [this] {
        if (state_.fault) {
            pipeline_.retryNow();
        }
        emit camerasChanged();
    });
}

void Feed::openUsualCamera() {
    playCamera(settings_.current().camera, true);
}

void Feed::openCamera(const capture::Camera& camera) {
    playCamera(camera, false);
}

void Feed::playCamera(const std::optional<capture::Camera>& wanted, bool orAnother) {
    capture::CameraChoice choice{.wanted = wanted, .orAnother = orAnother};
    for (const auto& [title, camera] : settings_.current().cameras) {
        if (camera.resolution) {
            choice.resolutions[title] = *camera.resolution;
        }
    }
    pipeline_.play(std::make_unique<capture::CameraSource>(choice, deviceFolder_));
}

void Feed::openFile(const QString& path) {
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
    } else if (const auto text = puzzleTextIn(data)) {
        puzzleOpener_.openText(*text);
    } else if (const QImage picture = pictureIn(data); !picture.isNull()) {
        pipeline_.play(capture::makePictureSource(picture, tr("Pasted picture")));
    } else {
        emit announced({wording::Tone::warning, tr("There is nothing to paste"),
                        tr("Copy a picture, a file or a puzzle's text first.")});
    }
}

void Feed::openDemo() {
    pipeline_.play(capture::makeDemoSource());
}

void Feed::openPage(int page) {
    pipeline_.playFile(state_.path, page);
}

void Feed::setResolution(QSize size) {
    CameraSettings remembered = cameraSettings();
    remembered.resolution = size;
    rememberForCamera(remembered);
    openCamera(state_.camera);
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
    state_ = state;
    if (state.phase == capture::Phase::playing) {
        if (isCamera()) {
            settings_.set(&Settings::camera, state.camera);
        }
        if (const auto remark = wording::remarkOn(state)) {
            emit announced(*remark);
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

void Feed::takePuzzleText() {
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
