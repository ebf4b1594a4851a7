#include "model/settings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sudokucam::model {
namespace {

/// Raise it when a key changes its meaning. A new key needs no new version.
constexpr int kSettingsFormat = 1;

/// Each layer is named with its switch, so that one added later starts from its default.
QJsonObject layersToJson(const overlay::LayerSet& layers) {
    QJsonObject object;
    for (const overlay::Layer layer : overlay::allLayers()) {
        object[overlay::layerName(layer)] = layers.has(layer);
    }
    return object;
}

overlay::LayerSet layersFromJson(const QJsonObject& object) {
    overlay::LayerSet layers = overlay::LayerSet::defaults();
    for (const overlay::Layer layer : overlay::allLayers()) {
        layers.set(layer, object[overlay::layerName(layer)].toBool(layers.has(layer)));
    }
    return layers;
}

} // namespace

QByteArray toJson(const Settings& settings) {
    QJsonObject root{{"format", kSettingsFormat},
                     {"layers", layersToJson(settings.layers)},
                     {"windowGeometry", QString::fromLatin1(settings.windowGeometry.toBase64())},
                     {"openFolder", settings.openFolder}};
    if (settings.camera) {
        root["camera"] = QJsonObject{{"path", settings.camera->path}, {"name", settings.camera->name}};
    }
    return QJsonDocument(root).toJson();
}

Settings settingsFromJson(const QByteArray& json) {
    const QJsonObject root = QJsonDocument::fromJson(json).object();
    Settings settings;
    if (root["format"].toInt() != kSettingsFormat) {
        return settings;
    }
    settings.layers = layersFromJson(root["layers"].toObject());
    settings.windowGeometry = QByteArray::fromBase64(root["windowGeometry"].toString().toLatin1());
    settings.openFolder = root["openFolder"].toString();
    const source::Camera camera{root["camera"]["path"].toString(), root["camera"]["name"].toString()};
    if (!camera.path.isEmpty()) {
        settings.camera = camera;
    }
    return settings;
}

} // namespace sudokucam::model
