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

/// What the user must supply for a network camera. `remainder` is the part of a saved address that was left
/// out because it could hold a secret.
enum class AddressNeed { confirmation, remainder, password };

/// Owns the current source (a camera, a file or the demo) and gives access to its camera's saved settings.
class Feed : public QObject {
    Q_OBJECT

public:
    Feed(SettingsStore& settings, QString deviceFolder);

    /// Opens the last camera chosen, or else the first that works.
    void openUsualCamera();
    /// Opens this camera, with no fallback. It is saved as the usual one once it gives a picture.
    void openCamera(const capture::Camera& camera);
    /// Like openCamera, for a network camera.
    void openAddress(const capture::NetworkAddress& address);
    /// Opens a picture, a video or puzzle text. If the file is refused, the current source keeps playing.
    void openFile(const QString& path);
    /// Opens what was pasted or dropped.
    void openMimeData(const QMimeData& data);
    void openPicture(const QImage& picture, const QString& title);
    void openDemo();
    void openDemoLike(const puzzle::Layout& layout);
    /// If there is no source yet, reports that none is coming.
    void stopWaiting();
    /// Opens a page of the current PDF, counted from 0.
    void openPage(int page);
    /// Restarts the camera at one of its resolutions, and saves the choice for that camera.
    void setResolution(QSize size);
    /// The setting lasts while this camera is the source.
    void setControl(capture::Control control, capture::ControlSetting setting) {
        requestedControls_->set(control, setting);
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
    /// Whether there is no picture only because no camera is present or open, and not because of an error.
    [[nodiscard]] bool isIdleWithoutCamera() const {
        return state_.phase == capture::Phase::failed && state_.error.isEmpty() &&
               state_.fault.value_or(capture::CameraFault::noneFound) == capture::CameraFault::noneFound;
    }
    [[nodiscard]] wording::Message describeNoPicture() const;

    /// The current camera's settings. Other sources get the defaults, and nothing is saved for them.
    [[nodiscard]] CameraSettings cameraSettings() const;
    void rememberForCamera(const CameraSettings& remembered);

signals:
    /// Another source has taken over; its first state follows.
    void replaced();
    /// The user has chosen another source, so any warning about the last attempt is out of date.
    void chosen();
    void stateChanged();
    void frameScanned(const sudokucam::pipeline::ScannedFramePtr& scanned);
    void camerasChanged();
    /// Asks the user to confirm the address, or to supply what it lacks.
    void addressNeeded(const QString& address, sudokucam::session::AddressNeed need);
    void announced(const sudokucam::wording::Message& message);

private:
    /// Why a camera is being opened. It is reset when the first picture arrives.
    enum class CameraOrigin {
        none,
        chosenByUser, ///< It will be saved as the usual camera.
        savedAddress  ///< If it fails before its first picture, a local camera takes over.
    };

    void cancelPendingOpens();
    void play(std::unique_ptr<capture::FrameSource> source, CameraOrigin origin = CameraOrigin::none);
    void playCamera(const std::optional<capture::Camera>& wanted, bool orAnother, CameraOrigin origin);
    void playAddress(const capture::NetworkAddress& address, CameraOrigin origin);
    void onStateChanged(const capture::SourceState& state);
    void onOpenRefused(const QString& error);

    SettingsStore& settings_;
    QString deviceFolder_;
    capture::SourceState state_;
    bool hasSource_ = false;
    CameraOrigin origin_ = CameraOrigin::none;
    /// The network source's address, until its password has been asked for.
    std::optional<capture::NetworkAddress> address_;
    std::shared_ptr<capture::RequestedControls> requestedControls_ =
        std::make_shared<capture::RequestedControls>();

    PuzzleOpener puzzleOpener_;
    capture::CameraWatcher cameraWatcher_;
    pipeline::Pipeline pipeline_;
};

} // namespace sudokucam::session
