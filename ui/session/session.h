#pragma once

#include "session/debug_view.h"
#include "session/feed.h"
#include "session/frame_rate.h"
#include "session/last_solved.h"
#include "session/paper_link.h"
#include "session/question.h"
#include "session/settings.h"
#include "session/snapshot.h"
#include "wording/steady_message.h"

namespace sudokucam::session {

class SettingsStore;

/// The state behind the window: how the feed is scanned and shown, and the status message. Widgets call the
/// commands and redraw on the signals.
class Session : public QObject {
    Q_OBJECT

public:
    Session(SettingsStore& settings, QString deviceFolder, const QString& boardFile);

    void setLayers(const overlay::LayerSet& layers);
    /// Starting the tour pauses a video until the tour ends.
    void setDebugView(const DebugView& debugView);
    void setInk(overlay::InkStyle ink);
    void setShowsLegend(bool shows);
    void setRecognition(const scan::Options& options);
    /// Saved per camera. For any other source it lasts until the source changes.
    void setMirror(Mirror mirror);
    /// Saved per camera, like the mirroring. A still picture is turned upright first.
    void setRotation(pipeline::Rotation rotation);
    void setMainPuzzle(scan::PuzzleId id);
    /// Also switches on the Solution layer, or there would be nothing to see. Mode::hint gives a hint as
    /// well.
    void chooseMode(game::Mode mode);
    /// Reads the grid with these corners, in pixels of the still picture or the paused frame.
    void setCorners(const mesh::Quad& corners);
    /// Pauses the video, puts its main puzzle on the board, and asks about the doubtful cells.
    void reviewCells();
    void dismissQuestion();
    void setPaused(bool paused);
    /// Pauses a video and steps one frame back or forward.
    void stepFrame(capture::Jump::To to);
    /// Pauses the video, and shows the best frame of the last puzzle solved until the pause ends.
    void showLastSolved();
    void setFreezesOnSolving(bool freezes);
    /// Nothing is captured or scanned while the window is not visible.
    void setWindowVisible(bool isVisible);
    /// Recomputes the status and shows it at once.
    void refreshStatus();

    [[nodiscard]] const overlay::LayerSet& layers() const;
    [[nodiscard]] const DebugView& debugView() const { return debugView_; }
    [[nodiscard]] overlay::InkStyle ink() const;
    [[nodiscard]] bool showsLegend() const;
    /// Empty unless a seekable video is shown.
    [[nodiscard]] std::optional<capture::Playhead> playhead() const;
    [[nodiscard]] const scan::Options& recognition() const;
    [[nodiscard]] Mirror mirror() const;
    [[nodiscard]] pipeline::Rotation rotation() const;
    [[nodiscard]] bool canPause() const;
    [[nodiscard]] bool isPaused() const { return paused_ || showsLastSolved_; }
    [[nodiscard]] bool freezesOnSolving() const;
    [[nodiscard]] Feed& feed() { return feed_; }
    [[nodiscard]] const Feed& feed() const { return feed_; }
    [[nodiscard]] game::GameModel& gameModel() { return gameModel_; }
    [[nodiscard]] const game::GameModel& gameModel() const { return gameModel_; }

    /// Empty while there is no picture; the status then says why.
    [[nodiscard]] std::optional<Snapshot> snapshot() const;
    [[nodiscard]] std::optional<Snapshot> lastSolved() const;
    /// A snapshot of the rectified main puzzle. Empty without a puzzle in view.
    [[nodiscard]] std::optional<Snapshot> straightened() const;
    [[nodiscard]] const wording::Message& status() const { return status_.shown(); }
    [[nodiscard]] const std::optional<mesh::Quad>& corners() const { return corners_; }
    /// True for a still picture or a paused frame in which nothing is solved.
    [[nodiscard]] bool canMarkCorners() const;
    /// Whether a grid is in view that has no answer, and nothing is being asked about it.
    [[nodiscard]] bool canReviewCells() const;
    [[nodiscard]] bool isReviewingCells() const { return questions_.isReviewing(); }
    /// The open question about the board's puzzle. Confirming the cell's clue answers it.
    [[nodiscard]] std::optional<Question> question() const;
    /// Whether the status is advice for someone holding up a page, too far from the screen to read small
    /// print.
    [[nodiscard]] bool showsAimingAdvice() const;
    /// Whether the board still holds a puzzle from before the current picture.
    [[nodiscard]] bool isBoardOfEarlierPicture() const;
    [[nodiscard]] std::optional<double> framesPerSecond() const { return frameRate_.perSecond(); }

signals:
    /// The source, the picture, a setting, the pause or the status has changed. It may be emitted for every
    /// frame.
    void changed();
    /// The fully traced frame that DebugView::pendingLayerExport asked for has arrived.
    void allLayersTraced(const sudokucam::session::Snapshot& snapshot);
    /// The puzzle can only be corrected on the board, so the board should be shown.
    void boardNeeded();
    /// A message to show briefly.
    void announced(const sudokucam::wording::Message& message);

private:
    void beginSource();
    void forgetIds();
    void forgetPicture();
    void onSourceChanged();
    void onFrameScanned(const pipeline::ScannedFramePtr& scanned);
    void onBoardChanged();
    void updateBoardFromScan();
    void announceDisplacedWork();
    void forgetCorners();
    /// Sends the scanner a request, if the last one is out of date.
    void updateRequest();
    void learnFrom(const scan::Result& result);
    void updateHold();
    [[nodiscard]] std::optional<Snapshot> liveSnapshot() const;
    [[nodiscard]] std::optional<Snapshot> asNowShown(std::optional<Snapshot> snapshot) const;
    [[nodiscard]] wording::Message composeStatus() const;

    SettingsStore& settings_;
    pipeline::ScannedFramePtr scanned_;
    std::optional<scan::PuzzleId> mainPuzzle_;
    std::optional<mesh::Quad> corners_;
    std::optional<mesh::Mesh> keptClear_;
    /// Created at the source's first frame, when it is known which camera that is.
    std::optional<Mirroring> mirroring_;
    Mirror fileMirror_ = Mirror::automatic;
    pipeline::Rotation fileRotation_ = pipeline::Rotation::none;
    bool isSourceNew_ = false;
    bool isAwaitingFirstFrame_ = false; ///< Since the source changed or the corners were marked.
    wording::SteadyMessage status_;
    FrameRate frameRate_;
    DebugView debugView_;
    bool paused_ = false;
    bool isPausedForTour_ = false;
    bool showsLastSolved_ = false; ///< The last solved frame is shown in place of the live one.
    bool isWindowVisible_ = true;
    LastSolved lastSolved_;
    QuestionQueue questions_;
    game::GameModel gameModel_;
    PaperLink paperLink_{gameModel_};
    scan::Request request_; ///< The last request sent to the scanner.
    Feed feed_;
    game::GameId gameBeforeSource_;
};

} // namespace sudokucam::session
