#pragma once

#include "capture/frame_source.h"
#include "pipeline/scanned_frame.h"
#include "scan/request.h"
#include "store/job_queue.h"
#include "store/workers.h"

#include <QObject>

#include <memory>

namespace sudokucam::pipeline {

class CaptureLoop;
class ScanExchange;

/// capture thread -> latest frame -> scan thread -> frame with its result -> the thread that owns this.
///
/// No call waits for either thread. Nothing is signalled about an earlier source or an earlier request.
class Pipeline : public QObject {
    Q_OBJECT

public:
    Pipeline();
    ~Pipeline() override;

    void play(std::unique_ptr<capture::FrameSource> source);

    /// Plays the file once it has proved readable. Until then, and if it is refused, the present source
    /// carries on.
    void playFile(const QString& path, int page = 0);

    /// Ignores the outcome of any playFile that is still opening its file.
    void abandonFile() { ++latestChoice_; }
    /// Whether any file is still being opened, even an abandoned one.
    [[nodiscard]] bool isOpeningFile() const { return filesOpening_ > 0; }

    void setRotation(Rotation rotation);

    /// The pipeline assigns the request's generation. A still or held frame is scanned again.
    void setRequest(const scan::Request& request);

    /// Pauses the pipeline: while held, no new frames are read or scanned.
    void setHeld(bool held);

    /// Seeks in a video. The frame is delivered even while held.
    void jump(const capture::Jump& jump);

    /// Makes a source that is waiting to retry do so at once.
    void retryNow();

    /// Whether a frame is on its way from the capture thread to frameScanned.
    [[nodiscard]] bool isScanning() const;

signals:
    /// Another source has taken over; its first state follows.
    void sourceReplaced();
    void stateChanged(const sudokucam::capture::SourceState& state);
    void frameScanned(const sudokucam::pipeline::ScannedFramePtr& scanned);
    void fileRefused(const QString& message, const QString& path);

private:
    void startCapture(std::shared_ptr<capture::FrameSource> source);
    void collectResult();

    std::shared_ptr<ScanExchange> exchange_;
    std::shared_ptr<CaptureLoop> capture_;
    SourceTag source_{};
    /// Counts calls of play and playFile, so that a file that opens slowly cannot replace a later source.
    int latestChoice_ = 0;
    int filesOpening_ = 0;
    bool held_ = false;
    store::Workers workers_;
    store::JobQueue scanning_;
    store::JobQueue rendering_; ///< For the sources that make their own frames.
};

} // namespace sudokucam::pipeline
