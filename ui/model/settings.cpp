#include "model/settings.h"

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

// Each in the order of its enumeration.
constexpr std::array kFinderNames{"auto", "hough", "cells"};
constexpr std::array kReaderNames{"auto", "zones", "network", "shapes"};
constexpr std::array kRulesNames{"auto", "classic", "diagonal"};
constexpr std::array kRevealNames{"everything", "clicked", "step"};
constexpr std::array kThemeNames{"system", "light", "dark"};
constexpr std::array kMirrorNames{"auto", "on", "off"};

template <typename Choice, std::size_t count>
QString choiceToJson(Choice choice, const std::array<const char*, count>& names) {
    return names[static_cast<std::size_t>(choice)];
}

template <typename Choice, std::size_t count>
Choice choiceFromJson(const QJsonValue& value, const std::array<const char*, count>& names) {
    const auto named = std::find(names.begin(), names.end(), value.toString());
    return named == names.end() ? Choice() : static_cast<Choice>(named - names.begin());
}

QJsonObject recognitionToJson(const scan::Options& options) {
    return {{"finder", choiceToJson(options.finder, kFinderNames)},
            {"reader", choiceToJson(options.reader, kReaderNames)},
            {"rules", choiceToJson(options.rules, kRulesNames)},
            {"track", options.track}};
}

scan::Options recognitionFromJson(const QJsonObject& object) {
    return {.finder = choiceFromJson<scan::Finder>(object["finder"], kFinderNames),
            .reader = choiceFromJson<scan::Reader>(object["reader"], kReaderNames),
            .rules = choiceFromJson<puzzle::RulesChoice>(object["rules"], kRulesNames),
            .track = object["track"].toBool(true)};
}

QJsonObject camerasToJson(const std::map<QString, CameraSettings>& cameras) {
    QJsonObject object;
    for (const auto& [title, camera] : cameras) {
        QJsonObject entry{{"mirror", choiceToJson(camera.mirror, kMirrorNames)},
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
        cameras[title] = {choiceFromJson<Mirror>(entry["mirror"], kMirrorNames),
                          entry["arrivedMirrored"].toBool(),
                          size.isEmpty() ? std::nullopt : std::optional(size)};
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
                     {"reveal", choiceToJson(settings.reveal, kRevealNames)},
                     {"theme", choiceToJson(settings.theme, kThemeNames)},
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
    settings.reveal = choiceFromJson<Reveal>(root["reveal"], kRevealNames);
    settings.theme = choiceFromJson<Theme>(root["theme"], kThemeNames);
    settings.freezesOnSolving = root["freezesOnSolving"].toBool();
    settings.openFolder = root["openFolder"].toString();
    const source::Camera camera{root["camera"]["path"].toString(), root["camera"]["name"].toString()};
    if (!camera.path.isEmpty()) {
        settings.camera = camera;
    }
    return settings;
}

} // namespace sudokucam::model
