#pragma once

#include "capture/camera_stream.h"
#include "capture/frame_source.h"

#include <deque>
#include <map>
#include <memory>

namespace sudokucam::capture {

struct CameraChoice {
    std::optional<Camera> wanted;           ///< Found by its name if it has moved to another path.
    bool orAnother = true;                  ///< Fall back to the first working camera if `wanted` fails.
    std::map<QString, QSize> resolutions{}; ///< By camera title. The default is 1280 x 720.
    std::shared_ptr<const RequestedControls> requestedControls = std::make_shared<RequestedControls>();
};

/// Finds a camera, plays it, and gets it back when it fails. Once a camera has worked it is the only one
/// tried: nobody wants another to switch itself on because a cable came loose.
class CameraSource : public FrameSource {
public:
    CameraSource(CameraChoice choice, QString deviceFolder);

    Step step() override;
    [[nodiscard]] SourceState state() const override { return state_; }
    void suspend() override;

private:
    struct Failure {
        Camera camera;
        CameraFault fault = CameraFault::noneFound;
        std::vector<QSize> resolutions{}; ///< The camera's resolutions, since another one may work.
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
    /// Timeout, doubled after each stall. Some webcams need 2 s to start.
    std::chrono::seconds stallTime_{3};
    /// Cameras that were listed at the same time as the one that has played, and so cannot be it replugged.
    std::vector<Camera> others_;

    // One round tries each candidate in turn. If all fail, the first failure is reported.
    std::deque<Camera> untried_;
    Camera current_;
    std::vector<QSize> currentResolutions_;
    std::optional<Camera> wantedNow_; ///< Where the wanted camera was when the round began.
    std::optional<Failure> firstFailure_;
    bool hadSecondTry_ = false;
};

} // namespace sudokucam::capture
