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

class OpenCvStream final : public CameraStream {
public:
    explicit OpenCvStream(const cv::VideoCapture& capture) : capture_(capture) {}

    Reading read() override {
        cv::Mat frame;
        if (!capture_.read(frame)) {
            return {{}, CameraFault::stalled};
        }
        return damage_.judge(frame.type() == CV_8UC3 ? cv::Mat3b(frame) : cv::Mat3b());
    }

private:
    cv::VideoCapture capture_;
    DamageCount damage_;
};

} // namespace

bool hasDisplay() {
    return true;
}

bool isErrorOutputATerminal() {
    return isatty(2) != 0;
}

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

bool hasRawSensor(const QString& /*deviceFolder*/) {
    return false;
}

OpenedCamera openCamera(const QString& path, QSize size, std::chrono::seconds /*stallTime*/) {
    cv::VideoCapture capture(path.toInt(), cv::CAP_ANY);
    if (!capture.isOpened()) {
        return {};
    }
    capture.set(cv::CAP_PROP_FRAME_WIDTH, size.width());
    capture.set(cv::CAP_PROP_FRAME_HEIGHT, size.height());
    return {std::make_unique<OpenCvStream>(capture)};
}

} // namespace sudokucam::capture
