#pragma once

#include "session/feed.h"
#include "session/frame_rate.h"
#include "session/last_solved.h"
#include "session/paper_link.h"
#include "session/question.h"
#include "session/settings.h"
#include "session/snapshot.h"
#include "session/study.h"
#include "wording/steady_message.h"

namespace sudokucam::session {

class SettingsStore;

/// What the user is looking at: how the feed is scanned and shown, and what there is to say about it.
/// Widgets call the commands and redraw on the signals.
class Session : public QObject {
    Q_OBJECT

public:
    Session(SettingsStore& settings, QString deviceFolder, const QString& boardFile);

    void setLayers(const overlay::LayerSet& layers);
    /// A video is held while the tour lasts.
    void setStudy(const Study& study);
    void setInk(overlay::InkStyle ink);
    void setShowsLegend(bool shows);
    void setRecognition(const scan::Options& options);
    /// Remembered for a camera; for any other source it lasts as long as that does.
    void setMirror(Mirror mirror);
    /// Remembered like the mirroring. A still picture is turned upright first.
    void setRotation(pipeline::Rotation rotation);
    void setMainPuzzle(scan::PuzzleId id);
    /// Shows the Solution layer too, or there would be nothing to see. Mode::hint gives a hint as well.
    void chooseMode(game::Mode mode);
    /// Reads the picture or the paused frame within these, in its pixels.
    void setCorners(const mesh::Quad& corners);
    /// Holds the video, puts its main puzzle on the board, and asks about the doubtful cells.
    void reviewCells();
    void dismissQuestion();
    void setPaused(bool paused);
    /// Pauses a video at the frame before or after the one on show.
    void stepFrame(capture::Jump::To to);
    /// Holds the video, and shows the best frame of the last puzzle solved until the pause ends.
    void showLastSolved();
    void setFreezesOnSolving(bool freezes);
    /// Nothing is captured or scanned while nobody can see it.
    void setWatched(bool watched);
    /// Words the status anew, and shows it at once.
    void restate();

    [[nodiscard]] const overlay::LayerSet& layers() const;
    [[nodiscard]] const Study& study() const { return study_; }
    [[nodiscard]] overlay::InkStyle ink() const;
    [[nodiscard]] bool showsLegend() const;
    /// Nothing unless a video is on show that can be moved through.
    [[nodiscard]] std::optional<capture::Playhead> playhead() const;
    [[nodiscard]] const scan::Options& recognition() const;
    [[nodiscard]] Mirror mirror() const;
    [[nodiscard]] pipeline::Rotation rotation() const;
    [[nodiscard]] bool canPause() const;
    [[nodiscard]] bool isPaused() const { return paused_ || showsLastSolved_; }
    [[nodiscard]] bool freezesOnSolving() const;
    [[nodiscard]] Feed& feed() { return feed_; }
    [[nodiscard]] const Feed& feed() const { return feed_; }
    [[nodiscard]] game::Workbench& workbench() { return workbench_; }
    [[nodiscard]] const game::Workbench& workbench() const { return workbench_; }

    /// Nothing while there is no picture; the status then says why.
    [[nodiscard]] std::optional<Snapshot> snapshot() const;
    [[nodiscard]] std::optional<Snapshot> lastSolved() const;
    /// Nothing without a puzzle in view.
    [[nodiscard]] std::optional<Snapshot> straightened() const;
    [[nodiscard]] const wording::Message& status() const { return status_.shown(); }
    [[nodiscard]] const std::optional<mesh::Quad>& corners() const { return corners_; }
    /// Whether a picture or a paused frame has no answer.
    [[nodiscard]] bool canMarkCorners() const;
    /// Whether a grid is in view that has no answer, and nothing is being asked about it.
    [[nodiscard]] bool canReviewCells() const;
    [[nodiscard]] bool isReviewingCells() const { return questions_.isReviewing(); }
    /// About the board's puzzle. Confirming the cell's clue answers it.
    [[nodiscard]] std::optional<Question> question() const;
    /// Whether the status is for someone who holds a page up, too far from the screen to read small print.
    [[nodiscard]] bool isAdvisingOnAim() const;
    /// Whether a picture is on show, and the board's puzzle is from before it.
    [[nodiscard]] bool isBoardOfEarlierPicture() const;
    [[nodiscard]] std::optional<double> framesPerSecond() const { return frameRate_.perSecond(); }

signals:
    /// The source, the picture, a setting, the pause or the status: up to once for each frame.
    void changed();
    /// See Study::wantsAllLayers.
    void allLayersTraced(const sudokucam::session::Snapshot& snapshot);
    /// What stands in the way of an answer is to be mended there.
    void boardNeeded();
    /// Something to show for a moment.
    void announced(const sudokucam::wording::Message& message);

private:
    void beginSource();
    void forgetIds();
    void forgetPicture();
    void takeSourceChange();
    void takeFrame(const pipeline::ScannedFramePtr& scanned);
    void takeBoardChange();
    void followPaper();
    void tellOfDisplacedWork();
    void forgetCorners();
    /// Sends the scanner a request, if the last one is out of date.
    void updateRequest();
    void learnFrom(const scan::Result& result);
    void updateHold();
    [[nodiscard]] std::optional<Snapshot> liveSnapshot() const;
    [[nodiscard]] std::optional<Snapshot> asNowShown(std::optional<Snapshot> snapshot) const;
    [[nodiscard]] wording::Message describeNow() const;

    SettingsStore& settings_;
    pipeline::ScannedFramePtr scanned_;
    std::optional<scan::PuzzleId> mainPuzzle_;
    std::optional<mesh::Quad> corners_;
    std::optional<mesh::Mesh> keptClear_;
    std::optional<Mirroring>
        mirroring_; ///< From the source's first frame, when it is known which camera that is.
    Mirror fileMirror_ = Mirror::automatic;
    pipeline::Rotation fileRotation_ = pipeline::Rotation::none;
    bool isSourceNew_ = false;
    bool isAwaitingFirstFrame_ = false; ///< Of this source, or within these corners.
    wording::SteadyMessage status_;
    FrameRate frameRate_;
    Study study_;
    bool paused_ = false;
    bool isPausedForTour_ = false;
    bool showsLastSolved_ = false; ///< The last solved frame is on show.
    bool watched_ = true;
    LastSolved lastSolved_;
    QuestionKeeper questions_;
    game::Workbench workbench_;
    PaperLink paperLink_{workbench_};
    scan::Request request_; ///< The last that was sent.
    Feed feed_;
    game::GameId gameBeforeSource_;
};

} // namespace sudokucam::session
