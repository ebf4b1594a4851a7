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
      workbench_(boardFile, settings.current().recognition.rules, settings.current().reveal),
      feed_(settings, std::move(deviceFolder)) {
    connect(&feed_, &Feed::replaced, this, &Session::beginSource);
    connect(&feed_, &Feed::stateChanged, this, &Session::takeSourceChange);
    connect(&feed_, &Feed::frameScanned, this, &Session::takeFrame);
    connect(&feed_, &Feed::announced, this, &Session::announced);
    connect(&feed_.puzzleOpener(), &PuzzleOpener::puzzleOpened, &workbench_, &game::Workbench::openItem);
    connect(&workbench_, &game::Workbench::changed, this, &Session::takeBoardChange);
    connect(&settings_, &SettingsStore::saveFailed, this, [this](const QString& message) {
        emit announced({Tone::warning, message, {}});
    });
    feed_.setRequest(request());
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
    emit changed();
}

const overlay::LayerSet& Session::layers() const {
    return settings_.current().layers;
}

void Session::setLayers(const overlay::LayerSet& layers) {
    const scan::Tracing before = request().tracing;
    settings_.set(&Settings::layers, layers);
    if (request().tracing != before) {
        feed_.setRequest(request());
    }
    // Choosing a layer leaves the tour, where it would not show.
    const bool staysEnlarged = !study_.tourStop && study_.enlarged && layers.has(*study_.enlarged);
    setStudy({{}, staysEnlarged ? study_.enlarged : std::nullopt, study_.inspected, study_.wantsAllLayers});
}

void Session::setStudy(const Study& study) {
    const scan::Tracing tracedBefore = request().tracing;
    const Study before = std::exchange(study_, study);
    const bool isRetraced =
        request().tracing != tracedBefore || (study.wantsAllLayers && !before.wantsAllLayers);
    if (isRetraced) {
        feed_.setRequest(request());
    }
    const bool wasPaused = isPaused();
    if (study.tourStop && !before.tourStop) {
        setPaused(true);
        isPausedForTour_ = !wasPaused;
    } else if (!study.tourStop && isPausedForTour_) {
        setPaused(false);
    } else if (isRetraced && isReviewing_ && study != Study()) {
        setPaused(true); // only the latest frame can be looked into again
    } else {
        restate();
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
    feed_.setRequest(request());
    workbench_.setRules(options.rules);
}

void Session::setMainPuzzle(scan::PuzzleId id) {
    mainPuzzle_ = id;
    feed_.setRequest(request());
}

scan::Request Session::request() const {
    scan::Request request;
    request.options = recognition();
    request.mainPuzzle = mainPuzzle_;
    request.corrections = corrections_;
    request.layouts = layouts_;
    request.vouched = vouched_;
    request.tracing = study_.tracing(layers());
    return request;
}

bool Session::canPause() const {
    return isReviewing_ || (scanned_ && !scanned_->frame.isStill);
}

void Session::setPaused(bool paused) {
    isReviewing_ = false;
    isPausedForTour_ = false;
    paused_ = paused && canPause();
    updateHold();
    restate();
}

std::optional<capture::Playhead> Session::playhead() const {
    return scanned_ && !isReviewing_ ? scanned_->frame.playhead : std::nullopt;
}

void Session::stepFrame(capture::Jump::To to) {
    if (const std::optional<capture::Playhead> here = playhead()) {
        setPaused(true);
        feed_.jump({here->seconds, to});
    }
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
    feed_.setHeld(isPaused() || !watched_);
    frameRate_ = {};
}

std::optional<Snapshot> Session::snapshot() const {
    return isReviewing_ ? lastSolved() : asNowShown(liveSnapshot());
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
        snapshot->presentation.layers = study_.shown(layers());
        snapshot->presentation.ink = ink();
        snapshot->presentation.revealsAll = workbench_.reveal() == game::Reveal::everything;
        snapshot->presentation.showsMistakes = game::showsMistakes(workbench_.reveal());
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

std::optional<verdict::Tally> Session::tally() const {
    if (!scanned_ || scanned_->result.puzzles.empty()) {
        return std::nullopt;
    }
    const std::optional<overlay::Guidance> guidance = paperLink_.guidance(scanned_->result);
    return verdict::tallyOf(guidance ? guidance->cells : scanned_->result.puzzles.front().cells);
}

std::optional<Question> Session::question() const {
    const std::optional<Question> question = questions_.questionFor(workbench_.game());
    return question && paperLink_.guidance(question->scanned->result) ? question : std::nullopt;
}

bool Session::isAdvisingOnAim() const {
    return scanned_ && feed_.isCamera() && !isPaused() && status().tone == Tone::warning &&
           scan::countSolved(scanned_->result) == 0;
}

bool Session::isBoardOfEarlierPicture() const {
    if (!scanned_ || status().tone == Tone::success || paperLink_.guidance(scanned_->result)) {
        return false;
    }
    const game::Game& game = workbench_.game();
    return game.origin == game::Origin::scanned || (scanned_->frame.isStill && game.id == gameBeforeSource_);
}

void Session::beginSource() {
    gameBeforeSource_ = workbench_.game().id;
    isSourceNew_ = true;
    keptClear_.reset();
    mirroring_.reset();
    fileMirror_ = Mirror::automatic;
    isReviewing_ = false;
    forgetIds();
    forgetPicture();
}

void Session::forgetIds() {
    paperLink_.forgetIds();
    if (mainPuzzle_ || !corrections_.empty() || !layouts_.empty() || !vouched_.empty()) {
        layouts_.clear();
        mainPuzzle_.reset();
        corrections_.clear();
        vouched_.clear();
        feed_.setRequest(request());
    }
}

void Session::forgetPicture() {
    scanned_.reset();
    questions_ = {};
    if (std::exchange(study_, {}) != Study()) {
        feed_.setRequest(request());
    }
    isPausedForTour_ = false;
    paused_ = false;
    updateHold();
}

void Session::takeSourceChange() {
    const QString& document = feed_.state().path;
    const bool isAnotherPage = std::exchange(document_, document) == document && !document.isEmpty();
    if (std::exchange(isSourceNew_, false) && !isAnotherPage) {
        fileRotation_ = pipeline::Rotation::none;
    }
    feed_.setRotation(rotation());
    if (feed_.state().phase != capture::Phase::playing) {
        forgetPicture();
    }
    restate();
}

void Session::takeFrame(const pipeline::ScannedFramePtr& scanned) {
    learnFrom(scanned->result);
    const bool isFirst = std::exchange(scanned_, scanned) == nullptr;
    followPaper();
    const bool isMoving = !isPaused() && !scanned->frame.isStill;
    if (isMoving && !scanned->isReinspection) {
        frameRate_.count(std::chrono::steady_clock::now());
    }
    if (isMoving && !isFirst) {
        status_.offer(describeNow());
    } else {
        status_.force(describeNow());
    }
    if (std::exchange(study_.wantsAllLayers, false)) {
        Snapshot sheet = snapshot().value();
        sheet.form = SnapshotForm::layerSheet;
        emit allLayersTraced(sheet);
        feed_.setRequest(request());
    }
    emit changed();
}

void Session::followPaper() {
    if (paperLink_.observe(scanned_->result, paused_ || scanned_->frame.isStill)) {
        emit announced(
            {Tone::neutral, tr("The scanned puzzle is now on the board"), tr("Ctrl+Z brings back yours.")});
    }
    questions_.observe(scanned_, paused_ || scanned_->frame.isStill);
    sendCorrections();
    if (lastSolved_.offer(liveSnapshot().value()) && freezesOnSolving() && !isPaused()) {
        setPaused(true);
    }
}

void Session::sendCorrections() {
    auto corrections = paperLink_.corrections();
    auto layouts = paperLink_.layouts();
    auto vouched = paperLink_.vouchedClues();
    if (corrections != corrections_ || layouts != layouts_ || vouched != vouched_) {
        layouts_ = std::move(layouts);
        corrections_ = std::move(corrections);
        vouched_ = std::move(vouched);
        feed_.setRequest(request());
    }
}

void Session::takeBoardChange() {
    settings_.set(&Settings::reveal, workbench_.reveal());
    sendCorrections();
    restate();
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

void Session::restate() {
    status_.force(describeNow());
    emit changed();
}

wording::Message Session::describeNow() const {
    if (isReviewing_) {
        return {Tone::success, tr("The sharpest frame of the last puzzle solved"), tr("Space returns.")};
    }
    if (!scanned_) {
        return feed_.describeAbsence();
    }
    return describeFrame(*scanned_, paused_ ? capture::SourceKind::picture : feed_.state().kind,
                         settings_.current(), tally());
}

} // namespace sudokucam::session
