#pragma once

#include "model/frame_rate.h"
#include "model/snapshot.h"
#include "model/steady_message.h"
#include "source/camera_watcher.h"
#include "source/pipeline.h"

class QMimeData;

namespace sudokucam::source {
struct CameraChoice;
}

namespace sudokucam::model {

class SettingsStore;

/// What the user is looking at: one source, how it is scanned and shown, and what there is to say about it.
/// Widgets call the commands and redraw on the signals.
class Session : public QObject {
    Q_OBJECT

public:
    Session(SettingsStore& settings, QString deviceFolder);

    /// The last camera used, else the first that works.
    void openUsualCamera();
    /// This one and no other.
    void openCamera(const source::Camera& camera);
    /// If the file is refused, what was playing carries on.
    void openFile(const QString& path);
    /// What was pasted or dropped.
    void openMimeData(const QMimeData& data);
    void openDemo();

    void setLayers(const overlay::LayerSet& layers);
    void setPaused(bool paused);
    /// Nothing is captured or scanned while nobody can see it.
    void setWatched(bool watched);

    [[nodiscard]] const std::vector<source::Camera>& cameras() const { return cameraWatcher_.cameras(); }
    [[nodiscard]] const source::SourceState& source() const { return source_; }
    [[nodiscard]] const overlay::LayerSet& layers() const;
    [[nodiscard]] bool canPause() const;
    [[nodiscard]] bool isPaused() const { return paused_; }

    /// Nothing while there is no picture; the status then says why.
    [[nodiscard]] std::optional<Snapshot> snapshot() const;
    [[nodiscard]] const Message& status() const { return status_.shown(); }
    [[nodiscard]] std::optional<double> framesPerSecond() const { return frameRate_.perSecond(); }

signals:
    void camerasChanged();
    /// The source, the picture, the layers, the pause or the status: up to once for each frame.
    void changed();
    /// Something to show for a moment.
    void announced(const sudokucam::model::Message& message);

private:
    void playCamera(const source::CameraChoice& choice);
    void forgetPicture();
    void takeState(const source::SourceState& state);
    void takeFrame(const source::ScannedFramePtr& scanned);
    void takeRefusal(const QString& error);
    void updateHold();
    [[nodiscard]] scan::Request request() const;
    [[nodiscard]] Message describeNow() const;

    SettingsStore& settings_;
    QString deviceFolder_;
    source::SourceState source_;
    bool hasSource_ = false;
    source::ScannedFramePtr scanned_;
    SteadyMessage status_;
    FrameRate frameRate_;
    bool paused_ = false;
    bool watched_ = true;
    source::CameraWatcher cameraWatcher_;
    source::Pipeline pipeline_;
};

} // namespace sudokucam::model
