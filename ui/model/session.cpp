#include "model/session.h"

#include "model/mime_content.h"
#include "model/scan_wording.h"
#include "model/settings_store.h"
#include "model/source_wording.h"
#include "source/camera_source.h"
#include "source/playback.h"

#include <QFileInfo>

#include <utility>

namespace sudokucam::model {

Session::Session(SettingsStore& settings, QString deviceFolder)
    : settings_(settings), deviceFolder_(std::move(deviceFolder)), cameraWatcher_(deviceFolder_) {
    connect(&pipeline_, &source::Pipeline::sourceReplaced, this, [this] {
        hasSource_ = true;
        source_ = {};
        forgetPicture();
    });
    connect(&pipeline_, &source::Pipeline::stateChanged, this, &Session::takeState);
    connect(&pipeline_, &source::Pipeline::frameScanned, this, &Session::takeFrame);
    connect(&pipeline_, &source::Pipeline::fileRefused, this, &Session::takeRefusal);
    connect(&cameraWatcher_, &source::CameraWatcher::changed, this, [this] {
        if (source_.fault) {
            pipeline_.retryNow();
        }
        emit camerasChanged();
    });
    connect(&settings_, &SettingsStore::saveFailed, this, [this](const QString& message) {
        emit announced({Tone::warning, message, {}});
    });
    pipeline_.setRequest(request());
}

void Session::openUsualCamera() {
    playCamera({.wanted = settings_.current().camera, .orAnother = true});
}

void Session::openCamera(const source::Camera& camera) {
    playCamera({.wanted = camera, .orAnother = false});
}

void Session::playCamera(const source::CameraChoice& choice) {
    pipeline_.play(std::make_unique<source::CameraSource>(choice, deviceFolder_));
}

void Session::openFile(const QString& path) {
    if (!hasSource_) {
        source::SourceState opening;
        opening.kind = source::SourceKind::picture;
        opening.title = QFileInfo(path).fileName();
        takeState(opening);
    }
    pipeline_.playFile(path);
}

void Session::openMimeData(const QMimeData& data) {
    if (const auto path = fileIn(data)) {
        openFile(*path);
    } else if (const QImage picture = pictureIn(data); !picture.isNull()) {
        pipeline_.play(source::makePictureSource(picture, tr("Pasted picture")));
    } else {
        emit announced(
            {Tone::warning, tr("There is no picture to paste"), tr("Copy a picture or a file first.")});
    }
}

void Session::openDemo() {
    pipeline_.play(source::makeDemoSource());
}

const overlay::LayerSet& Session::layers() const {
    return settings_.current().layers;
}

void Session::setLayers(const overlay::LayerSet& layers) {
    const scan::Tracing before = request().tracing;
    settings_.set(&Settings::layers, layers);
    if (request().tracing != before) {
        pipeline_.setRequest(request());
    }
    status_.force(describeNow());
    emit changed();
}

scan::Request Session::request() const {
    scan::Request request;
    request.tracing = overlay::tracingFor(layers());
    return request;
}

bool Session::canPause() const {
    return scanned_ && !scanned_->frame.isStill;
}

void Session::setPaused(bool paused) {
    paused_ = paused && canPause();
    updateHold();
    status_.force(describeNow());
    emit changed();
}

void Session::setWatched(bool watched) {
    if (std::exchange(watched_, watched) != watched) {
        updateHold();
    }
}

void Session::updateHold() {
    pipeline_.setHeld(paused_ || !watched_);
    frameRate_ = {};
}

std::optional<Snapshot> Session::snapshot() const {
    if (!scanned_) {
        return std::nullopt;
    }
    overlay::Presentation presentation;
    presentation.layers = layers();
    return Snapshot{scanned_, presentation};
}

void Session::forgetPicture() {
    scanned_.reset();
    paused_ = false;
    updateHold();
}

void Session::takeState(const source::SourceState& state) {
    source_ = state;
    if (state.phase != source::Phase::playing) {
        forgetPicture();
    } else {
        if (state.kind == source::SourceKind::camera) {
            settings_.set(&Settings::camera, state.camera);
        }
        if (const auto remark = remarkOn(state)) {
            emit announced(*remark);
        }
    }
    status_.force(describeNow());
    emit changed();
}

void Session::takeFrame(const source::ScannedFramePtr& scanned) {
    if (source_.phase != source::Phase::playing) {
        return; // the last frame before a camera failed
    }
    const bool isFirst = std::exchange(scanned_, scanned) == nullptr;
    const bool isMoving = !paused_ && !scanned->frame.isStill;
    if (isMoving && !scanned->isReinspection) {
        frameRate_.count(source::Clock::now());
    }
    if (isMoving && !isFirst) {
        status_.offer(describeNow());
    } else {
        status_.force(describeNow());
    }
    emit changed();
}

void Session::takeRefusal(const QString& error) {
    if (hasSource_) {
        emit announced(describeRefusal(error));
        return;
    }
    source_.phase = source::Phase::failed;
    source_.error = error;
    status_.force(describeNow());
    emit changed();
}

Message Session::describeNow() const {
    if (!scanned_) {
        return hasSource_ || source_.error.isEmpty() ? describeWait(source_) : describeRefusal(source_.error);
    }
    if (!scanned_->error.isEmpty()) {
        return {Tone::error, tr("This picture could not be scanned"), scanned_->error};
    }
    Message message = describeScan(scanned_->result, paused_ ? source::SourceKind::picture : source_.kind);
    if (message.tone == Tone::success && !layers().has(overlay::Layer::solution)) {
        message.advice = tr("To see the answer, turn on View > Solution."); // it may have been off for weeks
    }
    return message;
}

} // namespace sudokucam::model
