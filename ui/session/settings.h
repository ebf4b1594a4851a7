#pragma once

#include "capture/camera.h"
#include "game/board_state.h"
#include "overlay/ink/colours.h"
#include "overlay/layers.h"
#include "pipeline/scanned_frame.h"
#include "session/mirroring.h"

#include <QByteArray>
#include <QSize>

#include <map>
#include <optional>

namespace sudokucam::session {

enum class Theme { system, light, dark };

struct CameraSettings {
    Mirror mirror = Mirror::automatic;
    /// Whether its pictures were mirrored when it was last used: the first guess for Mirror::automatic.
    bool arrivedMirrored = false;
    std::optional<QSize> resolution;
    pipeline::Rotation rotation = pipeline::Rotation::none;

    bool operator==(const CameraSettings&) const = default;
};

/// What is remembered from one run to the next.
struct Settings {
    overlay::LayerSet layers = overlay::LayerSet::defaults();
    overlay::InkStyle ink = overlay::InkStyle::printed;
    bool showsLegend = true;
    std::optional<capture::Camera> camera;     ///< The last camera that was chosen and gave a picture.
    QString networkAddress;                    ///< The last address tried, without its secrets.
    std::map<QString, CameraSettings> cameras; ///< By title, since paths change with the port.
    scan::Options recognition;
    game::Mode mode = game::Mode::solve;
    bool freezesOnSolving = false;
    Theme theme = Theme::system;
    QString language; ///< A code such as "de", or empty for the system's.
    QByteArray windowGeometry;
    QByteArray windowLayout; ///< Where the board is docked.
    QString openFolder;      ///< Where File > Open begins.

    bool operator==(const Settings&) const = default;
};

QByteArray toJson(const Settings& settings);

/// Whatever is missing, damaged or in another format version takes its default.
Settings settingsFromJson(const QByteArray& json);

/// A three-way merge: settings that changed from `ownBefore` to `own` keep our value, and the rest come from
/// `stored`.
QByteArray mergeSettings(const QByteArray& own, const QByteArray& ownBefore, const QByteArray& stored);

/// Whether a camera's address in the JSON has a part that must not be stored, such as a password.
bool holdsSecret(const QByteArray& json);

bool isOfLaterFormat(const QByteArray& json);

} // namespace sudokucam::session
