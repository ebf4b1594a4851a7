#pragma once

#include "overlay/layers.h"
#include "source/camera.h"

#include <QByteArray>

#include <optional>

namespace sudokucam::model {

/// What is remembered from one run to the next.
struct Settings {
    overlay::LayerSet layers = overlay::LayerSet::defaults();
    std::optional<source::Camera> camera; ///< The last one that gave a picture.
    QByteArray windowGeometry;
    QString openFolder; ///< Where File > Open begins.

    bool operator==(const Settings&) const = default;
};

QByteArray toJson(const Settings& settings);

/// Whatever is missing, damaged or in another format version takes its default.
Settings settingsFromJson(const QByteArray& json);

} // namespace sudokucam::model
