#include "capture/platform.h"

#include <QDir>
#include <QFile>
#include <opencv2/videoio.hpp>

#include <fcntl.h>
#include <linux/videodev2.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace sudokucam::capture {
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

/// Some cameras take any size within a range.
std::vector<QSize> usualSizesWithin(const v4l2_frmsize_stepwise& range) {
    constexpr std::array kUsualSizes{QSize(640, 480), QSize(1280, 720), QSize(1920, 1080), QSize(3840, 2160)};
    const auto fits = [](unsigned length, unsigned least, unsigned most, unsigned step) {
        return length >= least && length <= most && (length - least) % std::max(step, 1U) == 0;
    };
    std::vector<QSize> sizes;
    std::copy_if(kUsualSizes.begin(), kUsualSizes.end(), std::back_inserter(sizes), [&](QSize size) {
        return fits(size.width(), range.min_width, range.max_width, range.step_width) &&
               fits(size.height(), range.min_height, range.max_height, range.step_height);
    });
    return sizes;
}

std::vector<QSize> sizesOfFormat(const DeviceNode& node, std::uint32_t pixelFormat) {
    std::vector<QSize> sizes;
    v4l2_frmsizeenum entry{};
    entry.pixel_format = pixelFormat;
    for (; node.ask(VIDIOC_ENUM_FRAMESIZES, &entry) == 0; ++entry.index) {
        if (entry.type != V4L2_FRMSIZE_TYPE_DISCRETE) {
            return usualSizesWithin(entry.stepwise);
        }
        sizes.emplace_back(static_cast<int>(entry.discrete.width), static_cast<int>(entry.discrete.height));
    }
    return sizes;
}

} // namespace

bool hasDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

bool isErrorOutputATerminal() {
    return isatty(STDERR_FILENO) != 0;
}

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

std::vector<QSize> listResolutions(const QString& path) {
    const DeviceNode node(path);
    std::vector<QSize> sizes = sizesOfFormat(node, V4L2_PIX_FMT_MJPEG);
    v4l2_fmtdesc format{};
    format.type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
    for (; sizes.empty() && node.ask(VIDIOC_ENUM_FMT, &format) == 0; ++format.index) {
        if ((format.flags & V4L2_FMT_FLAG_COMPRESSED) == 0) {
            sizes = sizesOfFormat(node, format.pixelformat);
        }
    }
    std::sort(sizes.begin(), sizes.end(), [](QSize a, QSize b) {
        return std::pair(a.width(), a.height()) > std::pair(b.width(), b.height());
    });
    sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
    return sizes;
}

std::optional<CameraFault> openCamera(cv::VideoCapture& capture, const QString& path) {
    const bool isOpen = capture.open(QFile::encodeName(path).toStdString(), cv::CAP_V4L2);
    return isOpen ? std::nullopt : std::optional(CameraFault::unsupported);
}

bool keepJpegUndecoded(cv::VideoCapture& capture) {
    return capture.set(cv::CAP_PROP_CONVERT_RGB, 0);
}

} // namespace sudokucam::capture
