#pragma once

#include "capture/camera_watcher.h"
#include "capture/network_address.h"
#include "pipeline/pipeline.h"
#include "puzzle/layout.h"
#include "session/puzzle_opener.h"
#include "session/settings.h"
#include "wording/message.h"

class QImage;
class QMimeData;

namespace sudokucam::session {

class SettingsStore;

enum class AddressNeed { confirmation, remainder, password };

/// Opens the one source that plays, and knows what is remembered of its camera.
class Feed : public QObject {
    Q_OBJECT

public:
    Feed(SettingsStore& settings, QString deviceFolder);

    /// The last camera chosen, else the first that works.
    void openUsualCamera();
    /// This one and no other. It is remembered once it gives a picture.
    void openCamera(const capture::Camera& camera);
    /// The same.
    void openAddress(const capture::NetworkAddress& address);
    /// A picture, a video or puzzle text. If the file is refused, what was playing carries on.
    void openFile(const QString& path);
    /// What was pasted or dropped.
    void openMimeData(const QMimeData& data);
    void openPicture(const QImage& picture, const QString& title);
    void openDemo();
    void openDemoLike(const puzzle::Layout& layout);
    /// Says that no source is coming, unless there is one.
    void stopWaiting();
    /// Of the PDF that is open, from 0.
    void openPage(int page);
    /// Starts the camera again at one of its resolutions, and remembers that for it.
    void setResolution(QSize size);
    /// Lasts while this camera is the source.
    void setControl(capture::Control control, capture::ControlSetting setting) {
        wishes_->set(control, setting);
    }
    void relistCameras() { cameraWatcher_.list(); }

    void setRotation(pipeline::Rotation rotation) { pipeline_.setRotation(rotation); }
    void jump(const capture::Jump& jump) { pipeline_.jump(jump); }
    void setRequest(const scan::Request& request) { pipeline_.setRequest(request); }
    /// While held, no frames are read or scanned.
    void setHeld(bool held) { pipeline_.setHeld(held); }

    [[nodiscard]] const std::vector<capture::Camera>& cameras() const { return cameraWatcher_.cameras(); }
    [[nodiscard]] const capture::SourceState& state() const { return state_; }
    [[nodiscard]] bool isOpening() const { return pipeline_.isOpeningFile() || puzzleOpener_.isOpening(); }
    [[nodiscard]] bool isScanning() const { return pipeline_.isScanning(); }
    [[nodiscard]] bool isCamera() const { return state_.kind == capture::SourceKind::camera; }
    [[nodiscard]] PuzzleOpener& puzzleOpener() { return puzzleOpener_; }
    /// Whether there is no picture, and no other cause than that there is no camera.
    [[nodiscard]] bool isSimplyAbsent() const {
        return state_.phase == capture::Phase::failed && state_.error.isEmpty() &&
               state_.fault.value_or(capture::CameraFault::noneFound) == capture::CameraFault::noneFound;
    }
    /// Why there is no picture.
    [[nodiscard]] wording::Message describeAbsence() const;

    /// For any source but a camera these are the defaults, and nothing is remembered.
    [[nodiscard]] CameraSettings cameraSettings() const;
    void rememberForCamera(const CameraSettings& remembered);

signals:
    /// Another source has taken over; its first state follows.
    void replaced();
    /// The user has asked for something else, so a complaint about the last attempt is out of date.
    void chosen();
    void stateChanged();
    void frameScanned(const sudokucam::pipeline::ScannedFramePtr& scanned);
    void camerasChanged();
    /// The user is to confirm it, or to add what it lacks.
    void addressNeeded(const QString& address, sudokucam::session::AddressNeed need);
    void announced(const sudokucam::wording::Message& message);

private:
    /// What becomes of the camera that is asked for.
    enum class Claim {
        none,
        chosen,    ///< It is to be remembered.
        remembered ///< It is on the network, and a local one takes over if it fails before its first picture.
    };

    void supersede();
    void play(std::unique_ptr<capture::FrameSource> source, Claim claim = Claim::none);
    void playCamera(const std::optional<capture::Camera>& wanted, bool orAnother, Claim claim);
    void playAddress(const capture::NetworkAddress& address, Claim claim);
    void takeState(const capture::SourceState& state);
    void takeRefusal(const QString& error);

    SettingsStore& settings_;
    QString deviceFolder_;
    capture::SourceState state_;
    bool hasSource_ = false;
    Claim claim_ = Claim::none;
    std::optional<capture::NetworkAddress>
        address_; ///< Of the source, until its password has been asked for.
    std::shared_ptr<capture::ControlWishes> wishes_ = std::make_shared<capture::ControlWishes>();

    PuzzleOpener puzzleOpener_;
    capture::CameraWatcher cameraWatcher_;
    pipeline::Pipeline pipeline_;
};

} // namespace sudokucam::session
