#pragma once

#include "capture/camera_stream.h"
#include "capture/frame_source.h"

#include <deque>
#include <map>
#include <memory>

namespace sudokucam::capture {

struct CameraChoice {
    std::optional<Camera> wanted;           ///< Found by its name if it has moved to another path.
    bool orAnother = true;                  ///< Whether the first that works will do when that one does not.
    std::map<QString, QSize> resolutions{}; ///< By camera title. Any other is asked for 1280 x 720.
    std::shared_ptr<const ControlWishes> wishes = std::make_shared<ControlWishes>();
};

/// Finds a camera, plays it, and gets it back when it fails. Once a camera has worked it is the only one
/// tried: nobody wants another to switch itself on because a cable came loose.
class CameraSource : public FrameSource {
public:
    CameraSource(CameraChoice choice, QString deviceFolder);

    Step step() override;
    [[nodiscard]] SourceState state() const override { return state_; }
    void rest() override;

private:
    struct Failure {
        Camera camera;
        CameraFault fault = CameraFault::noneFound;
        std::vector<QSize> resolutions{}; ///< Another of them may work.
    };

    void beginRound();
    Step openNext();
    Step read();
    void noteSuccess();
    Step tryAnother(CameraFault fault);
    Step waitAfter(const Failure& failure);

    CameraChoice choice_;
    QString deviceFolder_;
    SourceState state_;
    std::unique_ptr<CameraStream> stream_; ///< Null while no camera is open.
    bool hasPlayed_ = false;
    std::chrono::seconds stallTime_{3}; ///< Some webcams need 2 s to start. It grows with each stall.
    std::vector<Camera>
        others_; ///< Listed beside the one that is being tried or has played, so not that one.

    // One round tries each candidate in turn. If all fail, the user hears about the first.
    std::deque<Camera> untried_;
    Camera current_;
    std::vector<QSize> currentResolutions_;
    std::optional<Camera> wantedNow_; ///< Where the wanted camera was when the round began.
    std::optional<Failure> firstFailure_;
    bool hadSecondTry_ = false;
};

} // namespace sudokucam::capture
