#include "model/settings.h"

#include "model/choice_names.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <array>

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

QJsonObject recognitionToJson(const scan::Options& options) {
    return {{"finder", nameOf(options.finder, kFinderNames)},
            {"reader", nameOf(options.reader, kReaderNames)},
            {"rules", nameOf(options.rules, kRulesChoiceNames)},
            {"track", options.track}};
}

scan::Options recognitionFromJson(const QJsonObject& object) {
    scan::Options options;
    readChoice(object["finder"].toString(), kFinderNames, options.finder);
    readChoice(object["reader"].toString(), kReaderNames, options.reader);
    readChoice(object["rules"].toString(), kRulesChoiceNames, options.rules);
    options.track = object["track"].toBool(options.track);
    return options;
}

QJsonObject camerasToJson(const std::map<QString, CameraSettings>& cameras) {
    QJsonObject object;
    for (const auto& [title, camera] : cameras) {
        QJsonObject entry{{"mirror", nameOf(camera.mirror, kMirrorNames)},
                          {"arrivedMirrored", camera.arrivedMirrored}};
        if (camera.resolution) {
            entry["width"] = camera.resolution->width();
            entry["height"] = camera.resolution->height();
        }
        object[title] = entry;
    }
    return object;
}

std::map<QString, CameraSettings> camerasFromJson(const QJsonObject& object) {
    std::map<QString, CameraSettings> cameras;
    for (const QString& title : object.keys()) {
        const QJsonValue entry = object[title];
        const QSize size(entry["width"].toInt(), entry["height"].toInt());
        CameraSettings& camera = cameras[title];
        readChoice(entry["mirror"].toString(), kMirrorNames, camera.mirror);
        camera.arrivedMirrored = entry["arrivedMirrored"].toBool();
        camera.resolution = size.isEmpty() ? std::nullopt : std::optional(size);
    }
    return cameras;
}

} // namespace

QByteArray toJson(const Settings& settings) {
    QJsonObject root{{"format", kSettingsFormat},
                     {"layers", layersToJson(settings.layers)},
                     {"cameras", camerasToJson(settings.cameras)},
                     {"recognition", recognitionToJson(settings.recognition)},
                     {"windowGeometry", QString::fromLatin1(settings.windowGeometry.toBase64())},
                     {"windowLayout", QString::fromLatin1(settings.windowLayout.toBase64())},
                     {"reveal", nameOf(settings.reveal, kRevealNames)},
                     {"theme", nameOf(settings.theme, kThemeNames)},
                     {"freezesOnSolving", settings.freezesOnSolving},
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
    settings.cameras = camerasFromJson(root["cameras"].toObject());
    settings.recognition = recognitionFromJson(root["recognition"].toObject());
    settings.windowGeometry = QByteArray::fromBase64(root["windowGeometry"].toString().toLatin1());
    settings.windowLayout = QByteArray::fromBase64(root["windowLayout"].toString().toLatin1());
    readChoice(root["reveal"].toString(), kRevealNames, settings.reveal);
    readChoice(root["theme"].toString(), kThemeNames, settings.theme);
    settings.freezesOnSolving = root["freezesOnSolving"].toBool();
    settings.openFolder = root["openFolder"].toString();
    const source::Camera camera{root["camera"]["path"].toString(), root["camera"]["name"].toString()};
    if (!camera.path.isEmpty()) {
        settings.camera = camera;
    }
    return settings;
}

} // namespace sudokucam::model
