#include "session/settings.h"

#include "capture/network_address.h"
#include "formats/choice_names.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <array>

namespace sudokucam::session {
namespace {

/// Raise it when a key changes its meaning. A new key needs no new version.
constexpr int kSettingsFormat = 1;

/// Every layer is stored as on or off, so that a layer added later starts from its default.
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
    return {{"finder", formats::nameOf(options.finder, formats::kFinderNames)},
            {"reader", formats::nameOf(options.reader, formats::kReaderNames)},
            {"rules", formats::nameOf(options.rules, formats::kRulesChoiceNames)},
            {"track", options.track}};
}

scan::Options recognitionFromJson(const QJsonObject& object) {
    scan::Options options;
    formats::readChoice(object["finder"].toString(), formats::kFinderNames, options.finder);
    formats::readChoice(object["reader"].toString(), formats::kReaderNames, options.reader);
    formats::readChoice(object["rules"].toString(), formats::kRulesChoiceNames, options.rules);
    options.track = object["track"].toBool(options.track);
    return options;
}

QJsonObject camerasToJson(const std::map<QString, CameraSettings>& cameras) {
    QJsonObject object;
    for (const auto& [title, camera] : cameras) {
        QJsonObject entry{{"mirror", formats::nameOf(camera.mirror, formats::kMirrorNames)},
                          {"rotation", formats::nameOf(camera.rotation, formats::kRotationNames)},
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
        formats::readChoice(entry["mirror"].toString(), formats::kMirrorNames, camera.mirror);
        formats::readChoice(entry["rotation"].toString(), formats::kRotationNames, camera.rotation);
        camera.arrivedMirrored = entry["arrivedMirrored"].toBool();
        camera.resolution = size.isEmpty() ? std::nullopt : std::optional(size);
    }
    return cameras;
}

capture::Camera withoutSecrets(const capture::Camera& stored) {
    const std::optional<capture::NetworkAddress> address = capture::NetworkAddress::parse(stored.path);
    if (!address) {
        return stored.path.contains("://") ? capture::Camera() : stored;
    }
    capture::Camera camera = address->camera();
    camera.isPartial |= stored.isPartial;
    return camera;
}

} // namespace

QByteArray toJson(const Settings& settings) {
    QJsonObject root{{"format", kSettingsFormat},
                     {"layers", layersToJson(settings.layers)},
                     {"cameras", camerasToJson(settings.cameras)},
                     {"recognition", recognitionToJson(settings.recognition)},
                     {"windowGeometry", QString::fromLatin1(settings.windowGeometry.toBase64())},
                     {"windowLayout", QString::fromLatin1(settings.windowLayout.toBase64())},
                     {"reveal", formats::nameOf(settings.mode, formats::kModeNames)},
                     {"theme", formats::nameOf(settings.theme, formats::kThemeNames)},
                     {"language", settings.language},
                     {"freezesOnSolving", settings.freezesOnSolving},
                     {"highContrast", settings.ink == overlay::InkStyle::highContrast},
                     {"legend", settings.showsLegend},
                     {"networkAddress", settings.networkAddress},
                     {"openFolder", settings.openFolder}};
    if (settings.camera) {
        root["camera"] = QJsonObject{{"path", settings.camera->path},
                                     {"name", settings.camera->name},
                                     {"infrared", settings.camera->isInfrared},
                                     {"partial", settings.camera->isPartial}};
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
    // Older files may have the mode "clicked", which maps to Hint.
    formats::readChoice(root["reveal"].toString().replace("clicked", "step"), formats::kModeNames,
                        settings.mode);
    formats::readChoice(root["theme"].toString(), formats::kThemeNames, settings.theme);
    settings.language = root["language"].toString();
    settings.freezesOnSolving = root["freezesOnSolving"].toBool();
    settings.ink =
        root["highContrast"].toBool() ? overlay::InkStyle::highContrast : overlay::InkStyle::printed;
    settings.showsLegend = root["legend"].toBool(settings.showsLegend);
    settings.networkAddress = withoutSecrets({root["networkAddress"].toString(), {}}).path;
    settings.openFolder = root["openFolder"].toString();
    const QJsonValue stored = root["camera"];
    const capture::Camera camera = withoutSecrets({stored["path"].toString(), stored["name"].toString(),
                                                   stored["infrared"].toBool(), stored["partial"].toBool()});
    if (!camera.path.isEmpty()) {
        settings.camera = camera;
    }
    return settings;
}

QByteArray mergeSettings(const QByteArray& own, const QByteArray& ownBefore, const QByteArray& stored) {
    const auto tidied = [](const QByteArray& json) {
        return QJsonDocument::fromJson(toJson(settingsFromJson(json))).object();
    };
    const QJsonObject ours = tidied(own);
    const QJsonObject before = tidied(ownBefore);
    QJsonObject all = tidied(stored);
    for (const QString& key : ours.keys()) {
        if (ours[key] != before[key]) {
            all[key] = ours[key];
        }
    }
    return QJsonDocument(all).toJson();
}

bool holdsSecret(const QByteArray& json) {
    const QJsonDocument root = QJsonDocument::fromJson(json);
    return std::ranges::any_of(
        std::array{root["networkAddress"].toString(), root["camera"]["path"].toString()},
        [](const QString& path) {
            return withoutSecrets({path, {}}).path != path;
        });
}

bool isOfLaterFormat(const QByteArray& json) {
    return QJsonDocument::fromJson(json)["format"].toInt() > kSettingsFormat;
}

} // namespace sudokucam::session
