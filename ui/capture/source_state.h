#pragma once

#include "capture/camera.h"
#include "capture/camera_controls.h"

#include <QSize>

#include <optional>
#include <vector>

namespace sudokucam::capture {

enum class SourceKind { camera, video, picture, demo };

enum class Phase {
    opening,
    playing,
    failed ///< A camera keeps trying; a file does not.
};

/// The status that a frame source reports.
struct SourceState {
    SourceKind kind = SourceKind::camera;
    Phase phase = Phase::opening;
    QString title;

    Camera camera;                    ///< The one that plays, or that `fault` is about.
    std::optional<CameraFault> fault; ///< Why a camera has failed; for any other failure see `error`.
    std::optional<Camera> insteadOf;  ///< The camera that was asked for, when another plays.
    std::vector<QSize> resolutions;   ///< The resolutions that `camera` offers, largest first.
    ControlStates controls;

    QString path; ///< Set only for a file with several pages.
    int page = 0; ///< From 0.
    int pageCount = 1;

    QString error; ///< Names a file and what is wrong with it. A damaged video may play all the same.

    bool operator==(const SourceState&) const = default;
};

} // namespace sudokucam::capture
