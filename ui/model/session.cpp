#include "model/session.h"

#include "model/mime_content.h"

#include "model/settings_store.h"
#include "model/source_wording.h"
#include "model/status_wording.h"
#include "source/camera_source.h"
#include "source/playback.h"

#include <QFileInfo>

#include <utility>

namespace sudokucam::model {
namespace {

constexpr float kCellsBeforeInsetsMove = 1.5F;

} // namespace

Session::Session(SettingsStore& settings, QString deviceFolder, const QString& boardFile)
    : settings_(settings), deviceFolder_(std::move(deviceFolder)), workbench_(settings, boardFile),
      cameraWatcher_(deviceFolder_) {
    connect(&pipeline_, &source::Pipeline::sourceReplaced, this, &Session::beginSource);
    connect(&pipeline_, &source::Pipeline::stateChanged, this, &Session::takeState);
    connect(&pipeline_, &source::Pipeline::frameScanned, this, &Session::takeFrame);
    connect(&pipeline_, &source::Pipeline::fileRefused, this,
            [this](const QString& error, const QString& path) { puzzleOpener_.openFile(path, error); });
    connect(&puzzleOpener_, &PuzzleOpener::refused, this, &Session::takeRefusal);
    connect(&puzzleOpener_, &PuzzleOpener::puzzleOpened, &workbench_, &Workbench::open);
    connect(&puzzleOpener_, &PuzzleOpener::puzzleOpened, this, &Session::takePuzzleText);
    connect(&puzzleOpener_, &PuzzleOpener::listOpened, this, &Session::takePuzzleText);
    connect(&workbench_, &Workbench::changed, this, &Session::takeBoardChange);
    connect(&workbench_, &Workbench::announced, this, &Session::announced);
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
    playCamera(settings_.current().camera, true);
}

void Session::openCamera(const source::Camera& camera) {
    playCamera(camera, false);
}

void Session::playCamera(const std::optional<source::Camera>& wanted, bool orAnother) {
    source::CameraChoice choice{.wanted = wanted, .orAnother = orAnother};
    for (const auto& [title, camera] : settings_.current().cameras) {
        if (camera.resolution) {
            choice.resolutions[title] = *camera.resolution;
        }
    }
    pipeline_.play(std::make_unique<source::CameraSource>(choice, deviceFolder_));
}

bool Session::isCamera() const {
    return source_.kind == source::SourceKind::camera;
}

CameraSettings Session::cameraSettings() const {
    const auto& cameras = settings_.current().cameras;
    const auto entry = cameras.find(source_.camera.title());
    return entry == cameras.end() ? CameraSettings{} : entry->second;
}

template <typename Value>
void Session::rememberForCamera(Value CameraSettings::*field, const Value& value) {
    if (!source_.camera.path.isEmpty() && cameraSettings().*field != value) {
        auto cameras = settings_.current().cameras;
        cameras[source_.camera.title()].*field = value;
        settings_.set(&Settings::cameras, cameras);
    }
}

void Session::setResolution(QSize size) {
    rememberForCamera(&CameraSettings::resolution, std::optional(size));
    openCamera(source_.camera);
}

Mirror Session::mirror() const {
    return isCamera() ? cameraSettings().mirror : fileMirror_;
}

void Session::setMirror(Mirror mirror) {
    fileMirror_ = mirror;
    rememberForCamera(&CameraSettings::mirror, mirror);
    emit changed();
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
    } else if (const auto text = puzzleTextIn(data)) {
        puzzleOpener_.openText(*text);
    } else if (const QImage picture = pictureIn(data); !picture.isNull()) {
        pipeline_.play(source::makePictureSource(picture, tr("Pasted picture")));
    } else {
        emit announced({Tone::warning, tr("There is nothing to paste"),
                        tr("Copy a picture, a file or a puzzle's text first.")});
    }
}

void Session::openPage(int page) {
    pipeline_.playFile(source_.path, page);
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
    restate();
}

const scan::Options& Session::recognition() const {
    return settings_.current().recognition;
}

void Session::setRecognition(const scan::Options& options) {
    settings_.set(&Settings::recognition, options);
    if (scanned_ && scanned_->frame.isStill) {
        mainPuzzle_.reset(); // another finder numbers a picture's grids afresh
    }
    pipeline_.setRequest(request());
    workbench_.reconsider();
}

void Session::setMainPuzzle(scan::PuzzleId id) {
    mainPuzzle_ = id;
    pipeline_.setRequest(request());
}

scan::Request Session::request() const {
    scan::Request request;
    request.options = recognition();
    request.mainPuzzle = mainPuzzle_;
    request.corrections = corrections_;
    request.tracing = overlay::tracingFor(layers());
    return request;
}

bool Session::canPause() const {
    return isReviewing_ || (scanned_ && !scanned_->frame.isStill);
}

void Session::setPaused(bool paused) {
    isReviewing_ = false;
    paused_ = paused && canPause();
    updateHold();
    restate();
}

void Session::showLastSolved() {
    isReviewing_ = lastSolved_.kept().has_value();
    updateHold();
    restate();
}

bool Session::freezesOnSolving() const {
    return settings_.current().freezesOnSolving;
}

void Session::setFreezesOnSolving(bool freezes) {
    settings_.set(&Settings::freezesOnSolving, freezes);
    emit changed();
}

void Session::setWatched(bool watched) {
    if (std::exchange(watched_, watched) != watched) {
        updateHold();
    }
}

void Session::updateHold() {
    pipeline_.setHeld(isPaused() || !watched_);
    frameRate_ = {};
}

std::optional<Snapshot> Session::snapshot() const {
    return isReviewing_ ? lastSolved() : asNowShown(liveSnapshot());
}

std::optional<Snapshot> Session::lastSolved() const {
    return asNowShown(lastSolved_.kept());
}

std::optional<Snapshot> Session::asNowShown(std::optional<Snapshot> snapshot) const {
    if (snapshot) {
        snapshot->presentation.layers = layers();
        snapshot->presentation.revealsAll = workbench_.reveal() == Reveal::everything;
        snapshot->presentation.guidance = paperLink_.guidance(snapshot->scanned->result);
    }
    return snapshot;
}

std::optional<Snapshot> Session::liveSnapshot() const {
    if (!scanned_ || !mirroring_) {
        return std::nullopt;
    }
    return Snapshot{scanned_,
                    {layers(), mirroring_->flips(mirror()), keptClear_},
                    mirroring_->isPrintMirrored(scanned_->result)};
}

bool Session::isAdvisingOnAim() const {
    return scanned_ && isCamera() && !isPaused() && status().tone == Tone::warning;
}

void Session::beginSource() {
    hasSource_ = true;
    source_ = {};
    keptClear_.reset();
    mirroring_.reset();
    fileMirror_ = Mirror::automatic;
    isReviewing_ = false;
    paperLink_.forgetIds();
    if (mainPuzzle_ || !corrections_.empty()) {
        mainPuzzle_.reset();
        corrections_.clear();
        pipeline_.setRequest(request());
    }
    forgetPicture();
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
        if (isCamera()) {
            settings_.set(&Settings::camera, state.camera);
        }
        if (const auto remark = remarkOn(state)) {
            emit announced(*remark);
        }
    }
    restate();
}

void Session::takeFrame(const source::ScannedFramePtr& scanned) {
    if (source_.phase != source::Phase::playing) {
        return; // the last frame before a camera failed
    }
    learnFrom(scanned->result);
    const bool isFirst = std::exchange(scanned_, scanned) == nullptr;
    followPaper();
    const bool isMoving = !isPaused() && !scanned->frame.isStill;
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

void Session::followPaper() {
    if (paperLink_.observe(scanned_->result, paused_ || scanned_->frame.isStill)) {
        emit announced(
            {Tone::neutral, tr("The scanned puzzle is now on the board"), tr("Ctrl+Z brings back yours.")});
    }
    sendCorrections();
    if (lastSolved_.offer(liveSnapshot().value()) && freezesOnSolving() && !isPaused()) {
        setPaused(true);
    }
}

void Session::sendCorrections() {
    if (auto wanted = paperLink_.corrections(); wanted != corrections_) {
        corrections_ = std::move(wanted);
        pipeline_.setRequest(request());
    }
}

void Session::takeBoardChange() {
    sendCorrections();
    restate();
}

void Session::takePuzzleText() {
    if (!hasSource_) {
        source_.phase = source::Phase::failed;
        source_.error.clear();
        restate();
    }
}

void Session::learnFrom(const scan::Result& result) {
    if (!mirroring_) {
        mirroring_.emplace(cameraSettings().arrivedMirrored);
    }
    mirroring_->observe(result);
    rememberForCamera(&CameraSettings::arrivedMirrored, mirroring_->arrivesMirrored());

    if (!result.puzzles.empty()) {
        const grid::Mesh& main = result.puzzles.front().mesh;
        if (!keptClear_ || grid::cellsApart(main, *keptClear_) > kCellsBeforeInsetsMove) {
            keptClear_ = main;
        }
    }
}

void Session::takeRefusal(const QString& error) {
    if (hasSource_ || source_.title.isEmpty() || source_.phase == source::Phase::failed) {
        emit announced(describeRefusal(error));
        return;
    }
    source_.phase = source::Phase::failed;
    source_.error = error;
    restate();
}

void Session::restate() {
    status_.force(describeNow());
    emit changed();
}

Message Session::describeNow() const {
    if (isReviewing_) {
        return {Tone::success, tr("The sharpest frame of the last puzzle solved"), tr("Space returns.")};
    }
    if (!hasSource_ && source_.phase == source::Phase::failed && source_.error.isEmpty()) {
        return {Tone::neutral, tr("No camera is on"), tr("To scan a page, choose one from the Camera menu.")};
    }
    if (!scanned_) {
        return hasSource_ || source_.error.isEmpty() ? describeWait(source_) : describeRefusal(source_.error);
    }
    return describeFrame(*scanned_, paused_ ? source::SourceKind::picture : source_.kind,
                         settings_.current());
}

} // namespace sudokucam::model
