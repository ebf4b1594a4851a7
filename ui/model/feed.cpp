#include "model/feed.h"

#include "model/mime_content.h"
#include "model/settings_store.h"
#include "model/source_wording.h"
#include "source/camera_source.h"
#include "source/playback.h"

#include <QFileInfo>

namespace sudokucam::model {

Feed::Feed(SettingsStore& settings, QString deviceFolder)
    : settings_(settings), deviceFolder_(std::move(deviceFolder)), cameraWatcher_(deviceFolder_) {
    connect(&pipeline_, &source::Pipeline::sourceReplaced, this, [this] {
        hasSource_ = true;
        state_ = {};
        emit replaced();
    });
    connect(&pipeline_, &source::Pipeline::stateChanged, this, &Feed::takeState);
    connect(&pipeline_, &source::Pipeline::frameScanned, this,
            [this](const source::ScannedFramePtr& scanned) {
                if (state_.phase == source::Phase::playing) { // not the last frame before a camera failed
                    emit frameScanned(scanned);
                }
            });
    connect(&pipeline_, &source::Pipeline::fileRefused, this,
            [this](const QString& error, const QString& path) { puzzleOpener_.openFile(path, error); });
    connect(&puzzleOpener_, &PuzzleOpener::refused, this, &Feed::takeRefusal);
    connect(&puzzleOpener_, &PuzzleOpener::puzzleOpened, this, &Feed::takePuzzleText);
    connect(&puzzleOpener_, &PuzzleOpener::listOpened, this, &Feed::takePuzzleText);
    connect(&cameraWatcher_, &source::CameraWatcher::changed, this, [this] {
        if (state_.fault) {
            pipeline_.retryNow();
        }
        emit camerasChanged();
    });
}

void Feed::openUsualCamera() {
    playCamera(settings_.current().camera, true);
}

void Feed::openCamera(const source::Camera& camera) {
    playCamera(camera, false);
}

void Feed::playCamera(const std::optional<source::Camera>& wanted, bool orAnother) {
    source::CameraChoice choice{.wanted = wanted, .orAnother = orAnother};
    for (const auto& [title, camera] : settings_.current().cameras) {
        if (camera.resolution) {
            choice.resolutions[title] = *camera.resolution;
        }
    }
    pipeline_.play(std::make_unique<source::CameraSource>(choice, deviceFolder_));
}

void Feed::openFile(const QString& path) {
    if (!hasSource_) {
        source::SourceState opening;
        opening.kind = source::SourceKind::picture;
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
        pipeline_.play(source::makePictureSource(picture, tr("Pasted picture")));
    } else {
        emit announced({Tone::warning, tr("There is nothing to paste"),
                        tr("Copy a picture, a file or a puzzle's text first.")});
    }
}

void Feed::openDemo() {
    pipeline_.play(source::makeDemoSource());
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

void Feed::takeState(const source::SourceState& state) {
    state_ = state;
    if (state.phase == source::Phase::playing) {
        if (isCamera()) {
            settings_.set(&Settings::camera, state.camera);
        }
        if (const auto remark = remarkOn(state)) {
            emit announced(*remark);
        }
    }
    emit stateChanged();
}

void Feed::takeRefusal(const QString& error) {
    if (hasSource_ || state_.title.isEmpty() || state_.phase == source::Phase::failed) {
        emit announced(describeRefusal(error));
        return;
    }
    state_.phase = source::Phase::failed;
    state_.error = error;
    emit stateChanged();
}

void Feed::takePuzzleText() {
    if (!hasSource_) {
        state_.phase = source::Phase::failed;
        state_.error.clear();
        emit stateChanged();
    }
}

Message Feed::describeAbsence() const {
    if (!hasSource_ && state_.phase == source::Phase::failed && state_.error.isEmpty()) {
        return {Tone::neutral, tr("No camera is on"), tr("To scan a page, choose one from the Camera menu.")};
    }
    return hasSource_ || state_.error.isEmpty() ? describeWait(state_) : describeRefusal(state_.error);
}

} // namespace sudokucam::model
