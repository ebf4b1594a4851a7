// For any system but Linux: OpenCV's default back end, which knows cameras only by number.

#include "capture/platform.h"

#include <QCoreApplication>
#include <opencv2/videoio.hpp>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace sudokucam::capture {
namespace {

constexpr int kNumberedCameras = 4; // listed unseen, as asking one would switch it on

} // namespace

bool hasDisplay() {
    return true;
}

bool isErrorOutputATerminal() {
    return isatty(2) != 0;
}

void prepareCameras() {}

QString systemDeviceFolder() {
    return {};
}

QString cameraPath(const QString& /*deviceFolder*/, int index) {
    return QString::number(index);
}

CameraIdentity identifyCamera(const QString& path) {
    bool isNumber = false;
    path.toUInt(&isNumber);
    if (!isNumber) {
        return {{}, CameraFault::missing};
    }
    return {QCoreApplication::translate("Platform", "Camera %1").arg(path), std::nullopt};
}

std::optional<CameraFault> diagnoseCamera(const QString& path) {
    return identifyCamera(path).fault;
}

std::vector<Camera> listCameras(const QString& deviceFolder) {
    std::vector<Camera> cameras;
    for (int index = 0; index < kNumberedCameras; ++index) {
        const QString path = cameraPath(deviceFolder, index);
        cameras.push_back({path, identifyCamera(path).name});
    }
    return cameras;
}

std::vector<QSize> listResolutions(const QString& /*path*/) {
    return {};
}

std::optional<CameraFault> openCamera(cv::VideoCapture& capture, const QString& path) {
    return capture.open(path.toInt(), cv::CAP_ANY) ? std::nullopt : std::optional(CameraFault::missing);
}

bool keepJpegUndecoded(cv::VideoCapture& /*capture*/) {
    return false;
}

} // namespace sudokucam::capture
