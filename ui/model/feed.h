#pragma once

#include "model/message.h"
#include "model/puzzle_opener.h"
#include "model/settings.h"
#include "source/camera_watcher.h"
#include "source/pipeline.h"

class QMimeData;

namespace sudokucam::model {

class SettingsStore;

/// Opens the one source that plays, and knows what is remembered of its camera.
class Feed : public QObject {
    Q_OBJECT

public:
    Feed(SettingsStore& settings, QString deviceFolder);

    /// The last camera used, else the first that works.
    void openUsualCamera();
    /// This one and no other.
    void openCamera(const source::Camera& camera);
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

    [[nodiscard]] const std::vector<source::Camera>& cameras() const { return cameraWatcher_.cameras(); }
    [[nodiscard]] const source::SourceState& state() const { return state_; }
    [[nodiscard]] bool isCamera() const { return state_.kind == source::SourceKind::camera; }
    [[nodiscard]] PuzzleOpener& puzzleOpener() { return puzzleOpener_; }
    /// Why there is no picture.
    [[nodiscard]] Message describeAbsence() const;

    /// For any source but a camera these are the defaults, and nothing is remembered.
    [[nodiscard]] CameraSettings cameraSettings() const;
    void rememberForCamera(const CameraSettings& remembered);

signals:
    /// Another source has taken over; its first state follows.
    void replaced();
    void stateChanged();
    void frameScanned(const sudokucam::source::ScannedFramePtr& scanned);
    void camerasChanged();
    void announced(const sudokucam::model::Message& message);

private:
    void playCamera(const std::optional<source::Camera>& wanted, bool orAnother);
    void takeState(const source::SourceState& state);
    void takeRefusal(const QString& error);
    void takePuzzleText();

    SettingsStore& settings_;
    QString deviceFolder_;
    source::SourceState state_;
    bool hasSource_ = false;

    PuzzleOpener puzzleOpener_;
    source::CameraWatcher cameraWatcher_;
    source::Pipeline pipeline_;
};

} // namespace sudokucam::model
