#include "capture/multimedia/devices.h"

#include "capture/platform.h"

#include <QMediaDevices>

#include <algorithm>

namespace sudokucam::capture {

QCameraDevice findDevice(const QString& path) {
    const QList<QCameraDevice> devices = QMediaDevices::videoInputs();
    const auto named = std::ranges::find(devices, path.toUtf8(), &QCameraDevice::id);
    bool isNumber = false;
    const int number = path.toInt(&isNumber);
    return named != devices.end() ? *named : devices.value(isNumber ? number : -1);
}

QString systemDeviceFolder() {
    return {};
}

QString cameraPath(const QString& /*deviceFolder*/, int index) {
    return QString::number(index);
}

CameraIdentity identifyCamera(const QString& path) {
    const QCameraDevice device = findDevice(path);
    return {device.description(), device.isNull() ? std::optional(CameraFault::missing) : std::nullopt};
}

std::vector<Camera> listCameras(const QString& /*deviceFolder*/) {
    std::vector<Camera> cameras;
    for (const QCameraDevice& device : QMediaDevices::videoInputs()) {
        cameras.push_back({QString::fromUtf8(device.id()), device.description()});
    }
    return cameras;
}

void watchCameras(const QString& /*deviceFolder*/, QObject& owner, const std::function<void()>& changed) {
    QObject::connect(new QMediaDevices(&owner), &QMediaDevices::videoInputsChanged, &owner, changed);
    // Qt's back end binds to the first thread that queries it, and needs that thread's event loop to notice
    // devices.
    QMediaDevices::videoInputs();
}

bool hasRawSensor(const QString& /*deviceFolder*/) {
    return false;
}

std::vector<QSize> listResolutions(const QString& path) {
    std::vector<QSize> sizes;
    for (const QCameraFormat& format : findDevice(path).videoFormats()) {
        sizes.push_back(format.resolution());
    }
    return sizes;
}

} // namespace sudokucam::capture
