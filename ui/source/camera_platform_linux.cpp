#include "source/camera_platform.h"

#include <QDir>
#include <QFile>
#include <opencv2/videoio.hpp>

#include <fcntl.h>
#include <linux/videodev2.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace sudokucam::source {
namespace {

constexpr QLatin1String kNodePrefix("video");

/// How long a read waits for a silent camera. OpenCV's own 10 is an age; some webcams need 2 to start.
constexpr const char* kStallSeconds = "3";

class DeviceNode {
public:
    explicit DeviceNode(const QString& path)
        : descriptor_(
              ::open(QFile::encodeName(path).constData(), O_RDWR | O_NONBLOCK | O_CLOEXEC | O_NOCTTY)),
          openError_(descriptor_ < 0 ? errno : 0) {}
    ~DeviceNode() {
        if (descriptor_ >= 0) {
            ::close(descriptor_);
        }
    }
    DeviceNode(const DeviceNode&) = delete;
    DeviceNode& operator=(const DeviceNode&) = delete;

    /// 0, or the errno of the request or of opening the node.
    int ask(unsigned long request, void* argument) const {
        if (descriptor_ < 0) {
            return openError_;
        }
        return ::ioctl(descriptor_, request, argument) < 0 ? errno : 0;
    }

private:
    int descriptor_;
    int openError_;
};

CameraFault faultOfErrno(int error) {
    switch (error) {
    case ENOENT:
    case ENODEV:
    case ENXIO:
        return CameraFault::missing;
    case EACCES:
    case EPERM:
        return CameraFault::denied;
    case EBUSY:
        return CameraFault::busy;
    default:
        return CameraFault::notACamera;
    }
}

/// The kernel cuts names at 31 characters, and many webcams say theirs twice: "HD Webcam: HD Webc".
QString tidyCardName(const QString& card) {
    const QString first = card.section(':', 0, 0).trimmed();
    return first.startsWith(card.section(':', 1).trimmed()) ? first : card.trimmed();
}

CameraIdentity identifyNode(const DeviceNode& node) {
    v4l2_capability device{};
    if (const int error = node.ask(VIDIOC_QUERYCAP, &device)) {
        return {{}, faultOfErrno(error)};
    }
    const auto* card = reinterpret_cast<const char*>(device.card);
    const QString name = tidyCardName(QString::fromUtf8(card, qstrnlen(card, sizeof device.card)));
    // `capabilities` covers all nodes of the webcam, so it cannot tell the metadata node from the other.
    const auto abilities =
        (device.capabilities & V4L2_CAP_DEVICE_CAPS) ? device.device_caps : device.capabilities;
    if ((abilities & V4L2_CAP_VIDEO_CAPTURE) == 0) {
        return {name, CameraFault::notACamera};
    }
    return {name, std::nullopt};
}

} // namespace

void prepareCameras() {
    constexpr const char* kVariable = "OPENCV_VIDEOIO_V4L_SELECT_TIMEOUT";
    if (!qEnvironmentVariableIsSet(kVariable)) {
        qputenv(kVariable, kStallSeconds);
    }
}

QString systemDeviceFolder() {
    return QStringLiteral("/dev");
}

QString cameraPath(const QString& deviceFolder, int index) {
    return QDir(deviceFolder).filePath(kNodePrefix + QString::number(index));
}

CameraIdentity identifyCamera(const QString& path) {
    return identifyNode(DeviceNode(path));
}

std::optional<CameraFault> diagnoseCamera(const QString& path) {
    const DeviceNode node(path);
    if (const auto fault = identifyNode(node).fault) {
        return fault;
    }
    // Anyone may open a camera, but only one may own its buffers. Asking for none changes nothing.
    v4l2_requestbuffers buffers{};
    buffers.type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
    buffers.memory = V4L2_MEMORY_MMAP;
    return node.ask(VIDIOC_REQBUFS, &buffers) == EBUSY ? std::optional(CameraFault::busy) : std::nullopt;
}

std::vector<Camera> listCameras(const QString& deviceFolder) {
    std::vector<int> indexes;
    for (const QString& entry :
         QDir(deviceFolder).entryList({kNodePrefix + QChar('*')}, QDir::System | QDir::Files)) {
        bool isNumber = false;
        const int index = entry.mid(kNodePrefix.size()).toInt(&isNumber);
        if (isNumber) {
            indexes.push_back(index);
        }
    }
    std::sort(indexes.begin(), indexes.end());

    std::vector<Camera> cameras;
    for (const int index : indexes) {
        const QString path = cameraPath(deviceFolder, index);
        const CameraIdentity identity = identifyCamera(path);
        if (identity.fault != CameraFault::missing && identity.fault != CameraFault::notACamera) {
            cameras.push_back({path, identity.name});
        }
    }
    return cameras;
}

bool openCamera(cv::VideoCapture& capture, const QString& path) {
    return capture.open(QFile::encodeName(path).toStdString(), cv::CAP_V4L2);
}

} // namespace sudokucam::source
