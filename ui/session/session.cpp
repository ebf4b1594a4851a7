#include "session/session.h"

#include "session/settings_store.h"
#include "session/status_wording.h"

#include <utility>

namespace sudokucam::session {
namespace {

using wording::Tone;

constexpr float kCellsBeforeInsetsMove = 1.5F;

} // namespace

Session::Session(SettingsStore& settings, QString deviceFolder, const QString& boardFile)
    : settings_(settings),
      gameModel_(boardFile, settings.current().recognition.rules, settings.current().mode),
      feed_(settings, std::move(deviceFolder)), gameBeforeSource_(gameModel_.game().id) {
    connect(&feed_, &Feed::replaced, this, &Session::beginSource);
    connect(&feed_, &Feed::stateChanged, this, &Session::onSourceChanged);
    connect(&feed_, &Feed::frameScanned, this, &Session::onFrameScanned);
    connect(&feed_, &Feed::announced, this, &Session::announced);
    connect(&feed_.puzzleOpener(), &PuzzleOpener::puzzleOpened, &gameModel_, &game::GameModel::openItem);
    connect(&gameModel_, &game::GameModel::changed, this, &Session::onBoardChanged);
    connect(&settings_, &SettingsStore::saveFailed, this, [this](const QString& message) {
        emit announced({Tone::warning, message, {}});
    });
    updateRequest();
}

Mirror Session::mirror() const {
    return feed_.isCamera() ? feed_.cameraSettings().mirror : fileMirror_;
}

void Session::setMirror(Mirror mirror) {
    fileMirror_ = mirror;
    CameraSettings remembered = feed_.cameraSettings();
    remembered.mirror = mirror;
    feed_.rememberForCamera(remembered);
    emit changed();
}

pipeline::Rotation Session::rotation() const {
    return feed_.isCamera() ? feed_.cameraSettings().rotation : fileRotation_;
}

void Session::setRotation(pipeline::Rotation rotation) {
    fileRotation_ = rotation;
    CameraSettings remembered = feed_.cameraSettings();
    remembered.rotation = rotation;
    feed_.rememberForCamera(remembered);
    feed_.setRotation(rotation);
    if (scanned_ && scanned_->frame.isStill) {
        forgetIds(); // a picture's grids are numbered as they are found
    }
    forgetCorners();
    emit changed();
}

const overlay::LayerSet& Session::layers() const {
    return settings_.current().layers;
}

void Session::setLayers(const overlay::LayerSet& layers) {
    settings_.set(&Settings::layers, layers);
    // Choosing a layer ends the tour, which would hide that layer.
    const bool staysEnlarged =
        !debugView_.tourStop && debugView_.enlarged && layers.has(*debugView_.enlarged);
    setDebugView({{},
                  staysEnlarged ? debugView_.enlarged : std::nullopt,
                  debugView_.inspected,
                  debugView_.pendingLayerExport});
}

void Session::setDebugView(const DebugView& debugView) {
    const scan::Tracing tracedBefore = request_.tracing;
    const DebugView before = std::exchange(debugView_, debugView);
    const bool wantsFrame = debugView.pendingLayerExport && !before.pendingLayerExport;
    updateRequest();
    const bool isRetraced = request_.tracing != tracedBefore || wantsFrame;
    if (wantsFrame) {
        feed_.setRequest(request_);
    }
    const bool wasPaused = isPaused();
    if (debugView.tourStop && !before.tourStop) {
        setPaused(true);
        isPausedForTour_ = !wasPaused;
    } else if (!debugView.tourStop && isPausedForTour_) {
        setPaused(false);
    } else if (isRetraced && showsLastSolved_ && debugView != DebugView()) {
        setPaused(true); // go back to the latest frame, as only that can be traced again
    } else {
        refreshStatus();
    }
}

overlay::InkStyle Session::ink() const {
    return settings_.current().ink;
}

void Session::setInk(overlay::InkStyle ink) {
    settings_.set(&Settings::ink, ink);
    emit changed();
}

bool Session::showsLegend() const {
    return settings_.current().showsLegend;
}

void Session::setShowsLegend(bool shows) {
    settings_.set(&Settings::showsLegend, shows);
    emit changed();
}

const scan::Options& Session::recognition() const {
    return settings_.current().recognition;
}

void Session::setRecognition(const scan::Options& options) {
    settings_.set(&Settings::recognition, options);
    if (scanned_ && scanned_->frame.isStill) {
        mainPuzzle_.reset(); // another finder numbers a picture's grids afresh
    }
    updateRequest();
    gameModel_.setRules(options.rules);
}

void Session::setMainPuzzle(scan::PuzzleId id) {
    mainPuzzle_ = id;
    updateRequest();
}

void Session::chooseMode(game::Mode mode) {
    overlay::LayerSet shown = layers();
    shown.set(overlay::Layer::solution, true);
    if (shown != layers()) {
        setLayers(shown);
    }
    // If the board is empty, the command applies to the puzzle in view.
    if (gameModel_.game().isBlank() && scanned_ && scan::countSolved(scanned_->result) > 0) {
        paperLink_.putOnBoard(scanned_->result.puzzles.front());
    }
    if (mode == game::Mode::hint) {
        gameModel_.nextStep();
    } else {
        gameModel_.chooseMode(mode);
    }
}

void Session::setCorners(const mesh::Quad& corners) {
    corners_ = corners;
    forgetIds();
    questions_ = {};
    isAwaitingFirstFrame_ = true;
}

void Session::forgetCorners() {
    if (std::exchange(corners_, std::nullopt)) {
        forgetIds();
    }
}

bool Session::canMarkCorners() const {
    return scanned_ && (scanned_->frame.isStill || paused_) && !showsLastSolved_ &&
           scanned_->error.isEmpty() && scan::countSolved(scanned_->result) == 0;
}

bool Session::canReviewCells() const {
    if (!scanned_ || showsLastSolved_ || scanned_->result.puzzles.empty()) {
        return false;
    }
    const scan::Puzzle& main = scanned_->result.puzzles.front();
    return !main.solution && main.status != verdict::Status::complete && status().tone == Tone::warning &&
           !question();
}

void Session::reviewCells() {
    if (!canReviewCells()) {
        return;
    }
    setPaused(true);
    if (!paperLink_.isOnBoard(scanned_->result) && paperLink_.putOnBoard(scanned_->result.puzzles.front())) {
        announceDisplacedWork();
    }
    // Walls and sums are corrected on the board.
    const game::BoardState& boardState = gameModel_.boardState();
    if (!boardState.hasOpenWalls && boardState.layout.cages().empty()) {
        questions_.review(scanned_, gameModel_.game());
    }
    if (!questions_.isReviewing()) {
        emit boardNeeded();
    }
    emit changed();
}

void Session::dismissQuestion() {
    questions_.dismiss(gameModel_.game());
    emit changed();
}

void Session::updateRequest() {
    scan::Request request{recognition(), debugView_.tracing(layers()), mainPuzzle_, paperLink_.edits(),
                          corners_};
    if (request != request_) {
        request_ = std::move(request);
        feed_.setRequest(request_);
    }
}

bool Session::canPause() const {
    return showsLastSolved_ || (scanned_ && !scanned_->frame.isStill);
}

void Session::setPaused(bool paused) {
    showsLastSolved_ = false;
    isPausedForTour_ = false;
    paused_ = paused && canPause();
    if (!paused_ && canPause()) {
        forgetCorners();
    }
    updateHold();
    refreshStatus();
}

std::optional<capture::Playhead> Session::playhead() const {
    return scanned_ && !showsLastSolved_ ? scanned_->frame.playhead : std::nullopt;
}

void Session::stepFrame(capture::Jump::To to) {
    if (const std::optional<capture::Playhead> here = playhead()) {
        setPaused(true);
        forgetCorners();
        feed_.jump({here->seconds, to});
    }
}

void Session::showLastSolved() {
    showsLastSolved_ = lastSolved_.kept().has_value();
    updateHold();
    refreshStatus();
}

bool Session::freezesOnSolving() const {
    return settings_.current().freezesOnSolving;
}

void Session::setFreezesOnSolving(bool freezes) {
    settings_.set(&Settings::freezesOnSolving, freezes);
    emit changed();
}

void Session::setWindowVisible(bool isVisible) {
    if (std::exchange(isWindowVisible_, isVisible) != isVisible) {
        updateHold();
    }
}

void Session::updateHold() {
    feed_.setHeld(isPaused() || !isWindowVisible_);
    frameRate_ = {};
}

std::optional<Snapshot> Session::snapshot() const {
    return showsLastSolved_ ? lastSolved() : asNowShown(liveSnapshot());
}

std::optional<Snapshot> Session::lastSolved() const {
    return asNowShown(lastSolved_.kept());
}

std::optional<Snapshot> Session::straightened() const {
    std::optional<Snapshot> shown = snapshot();
    if (!shown || shown->scanned->result.puzzles.empty()) {
        return std::nullopt;
    }
    shown->form = SnapshotForm::straightened;
    return shown;
}

std::optional<Snapshot> Session::asNowShown(std::optional<Snapshot> snapshot) const {
    if (snapshot) {
        snapshot->presentation.layers = debugView_.visibleLayers(layers());
        snapshot->presentation.ink = ink();
        const bool showsAnswers = gameModel_.chosenMode() == game::Mode::solve &&
                                  !paperLink_.isAnyPlayed(snapshot->scanned->result);
        snapshot->presentation.answers =
            showsAnswers ? overlay::Answers::ofPagesWithoutEntries : overlay::Answers::none;
        snapshot->presentation.annotations = paperLink_.annotations(snapshot->scanned->result);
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

std::optional<Question> Session::question() const {
    const std::optional<Question> question = questions_.questionFor(gameModel_.game());
    return question && paperLink_.isOnBoard(question->scanned->result) ? question : std::nullopt;
}

bool Session::showsAimingAdvice() const {
    return scanned_ && feed_.isCamera() && !isPaused() && status().tone == Tone::warning &&
           scan::countSolved(scanned_->result) == 0;
}

bool Session::isBoardOfEarlierPicture() const {
    const game::Game& game = gameModel_.game();
    if (!scanned_) {
        return !feed_.state().error.isEmpty() && !game.isBlank() && game.id == gameBeforeSource_;
    }
    return !game.isBlank() && !paperLink_.isOnBoard(scanned_->result) &&
           (game.origin == game::Origin::scanned ||
            (scanned_->frame.isStill && game.id == gameBeforeSource_));
}

void Session::beginSource() {
    gameBeforeSource_ = gameModel_.game().id;
    isSourceNew_ = isAwaitingFirstFrame_ = true;
    keptClear_.reset();
    mirroring_.reset();
    fileMirror_ = Mirror::automatic;
    showsLastSolved_ = false;
    forgetIds();
    forgetPicture();
}

void Session::forgetIds() {
    paperLink_.forgetIds();
    mainPuzzle_.reset();
    updateRequest();
}

void Session::forgetPicture() {
    scanned_.reset();
    questions_ = {};
    debugView_ = {};
    forgetCorners();
    updateRequest();
    isPausedForTour_ = false;
    paused_ = false;
    updateHold();
}

void Session::onSourceChanged() {
    if (std::exchange(isSourceNew_, false)) {
        fileRotation_ = pipeline::Rotation::none;
    }
    feed_.setRotation(rotation());
    if (feed_.state().phase != capture::Phase::playing) {
        forgetPicture();
    }
    refreshStatus();
}

void Session::onFrameScanned(const pipeline::ScannedFramePtr& scanned) {
    learnFrom(scanned->result);
    const bool isFirst = std::exchange(scanned_, scanned) == nullptr;
    if (scanned->frame.jump && !scanned->isReinspection) {
        forgetCorners();
    }
    updateBoardFromScan();
    const bool isMoving = !isPaused() && !scanned->frame.isStill;
    if (isMoving && !scanned->isReinspection) {
        frameRate_.count(std::chrono::steady_clock::now());
    }
    if (isMoving && !isFirst) {
        status_.offer(composeStatus());
    } else {
        status_.force(composeStatus());
    }
    if (const auto form = std::exchange(debugView_.pendingLayerExport, std::nullopt)) {
        Snapshot sheet = snapshot().value();
        sheet.form = *form;
        emit allLayersTraced(sheet);
        updateRequest();
    }
    emit changed();
}

void Session::announceDisplacedWork() {
    emit announced(
        {Tone::neutral, tr("Your puzzle is now under Recent Puzzles"), tr("Ctrl+Z brings it back.")});
}

void Session::updateBoardFromScan() {
    const scan::Result& result = scanned_->result;
    const bool isHeld = paused_ || scanned_->frame.isStill;
    bool displacesWork = paperLink_.observe(result, isHeld);
    // A new picture replaces or clears the board, so that the previous puzzle is not mistaken for its own.
    if (std::exchange(isAwaitingFirstFrame_, false) && (scanned_->frame.isStill || corners_) &&
        !paperLink_.isOnBoard(result)) {
        if (!result.puzzles.empty() && result.puzzles.front().status != verdict::Status::complete) {
            displacesWork = paperLink_.putOnBoard(result.puzzles.front());
        } else {
            displacesWork = gameModel_.game().holdsOwnWork();
            gameModel_.clear();
        }
    }
    if (displacesWork) {
        announceDisplacedWork();
    }
    if (questions_.observe(scanned_, isHeld, gameModel_.game())) {
        emit boardNeeded();
    }
    updateRequest();
    if (lastSolved_.offer(liveSnapshot().value()) && freezesOnSolving() && !isPaused()) {
        setPaused(true);
    }
}

void Session::onBoardChanged() {
    settings_.set(&Settings::mode, gameModel_.chosenMode());
    updateRequest();
    refreshStatus();
}

void Session::learnFrom(const scan::Result& result) {
    CameraSettings remembered = feed_.cameraSettings();
    if (!mirroring_) {
        mirroring_.emplace(remembered.arrivedMirrored);
    }
    mirroring_->observe(result);
    remembered.arrivedMirrored = mirroring_->arrivesMirrored();
    feed_.rememberForCamera(remembered);

    if (!result.puzzles.empty()) {
        const mesh::Mesh& main = result.puzzles.front().mesh;
        if (!keptClear_ || mesh::cellsApart(main, *keptClear_) > kCellsBeforeInsetsMove) {
            keptClear_ = main;
        }
    }
}

void Session::refreshStatus() {
    status_.force(composeStatus());
    emit changed();
}

wording::Message Session::composeStatus() const {
    if (showsLastSolved_) {
        return {Tone::success, tr("The sharpest frame of the last puzzle solved"), tr("Space returns.")};
    }
    if (!scanned_) {
        // Someone who plays on the board has no use for a camera.
        const bool isAtBoard = !gameModel_.game().isBlank() && feed_.isIdleWithoutCamera();
        return isAtBoard ? wording::Message() : feed_.describeNoPicture();
    }
    return describeFrame(*scanned_, paused_ ? capture::SourceKind::picture : feed_.state().kind,
                         settings_.current(),
                         paperLink_.isOnBoard(scanned_->result) ? &gameModel_.boardState() : nullptr);
}

} // namespace sudokucam::session
