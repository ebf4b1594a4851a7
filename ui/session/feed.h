#pragma once

#include "capture/camera_watcher.h"
#include "pipeline/pipeline.h"
#include "session/puzzle_opener.h"
#include "session/settings.h"
#include "wording/message.h"

class QMimeData;

namespace sudokucam::session {

class SettingsStore;

/// Opens the one source that plays, and knows what is remembered of its camera.
class Feed : public QObject {
    Q_OBJECT

public:
    Feed(SettingsStore& settings, QString deviceFolder);

    /// The last camera used, else the first that works.
    void openUsualCamera();
    /// This one and no other.
    void openCamera(const capture::Camera& camera);
    /// A picture, a video or puzzle text. If the file is refused, what was playing carries on.
    void openFile(const QString& path);
    /// What was pasted or dropped.
    void openMimeData(const QMimeData& data);
    void openDemo();
    /// Of the PDF that is open, from 0.
    void openPage(int page);
    /// Starts the camera again at one of its resolutions, and remembers that for it.
    void setResolution(QSize size);

    void setRequest(const scan::Request& request) { pipeline_.setRequest(request); }
    /// While held, no frames are read or scanned.
    void setHeld(bool held) { pipeline_.setHeld(held); }

    [[nodiscard]] const std::vector<capture::Camera>& cameras() const { return cameraWatcher_.cameras(); }
    [[nodiscard]] const capture::SourceState& state() const { return state_; }
    [[nodiscard]] bool isScanning() const { return pipeline_.isScanning(); }
    [[nodiscard]] bool isCamera() const { return state_.kind == capture::SourceKind::camera; }
    [[nodiscard]] PuzzleOpener& puzzleOpener() { return puzzleOpener_; }
    /// Why there is no picture.
    [[nodiscard]] wording::Message describeAbsence() const;

    /// For any source but a camera these are the defaults, and nothing is remembered.
    [[nodiscard]] CameraSettings cameraSettings() const;
    void rememberForCamera(const CameraSettings& remembered);

signals:
    /// Another source has taken over; its first state follows.
    void replaced();
    void stateChanged();
    void frameScanned(const sudokucam::pipeline::ScannedFramePtr& scanned);
    void camerasChanged();
    void announced(const sudokucam::wording::Message& message);

private:
    void playCamera(const std::optional<capture::Camera>& wanted, bool orAnother);
    void takeState(const capture::SourceState& state);
    void takeRefusal(const QString& error);
    void takePuzzleText();

    SettingsStore& settings_;
    QString deviceFolder_;
    capture::SourceState state_;
    bool hasSource_ = false;

    PuzzleOpener puzzleOpener_;
    capture::CameraWatcher cameraWatcher_;
    pipeline::Pipeline pipeline_;
};

} // namespace sudokucam::session
