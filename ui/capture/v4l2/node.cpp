#include "capture/v4l2/node.h"

#include <QFile>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>

namespace sudokucam::capture {
namespace {

/// The kernel cuts names at 31 characters, and many webcams say theirs twice: "HD Webcam: HD Webc".
QString tidyCardName(const QString& card) {
    const QString first = card.section(':', 0, 0).trimmed();
    return first.startsWith(card.section(':', 1).trimmed()) ? first : card.trimmed();
}

} // namespace

CameraFault faultOfErrno(int error, CameraFault otherwise) {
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
    case ENOSPC:
        return CameraFault::noBandwidth;
    default:
        return otherwise;
    }
}

Node::Node(const QString& path)
    : descriptor_(::open(QFile::encodeName(path).constData(), O_RDWR | O_NONBLOCK | O_CLOEXEC | O_NOCTTY)),
      openError_(descriptor_ < 0 ? errno : 0) {
    v4l2_capability device{};
    if (const int error = ask(VIDIOC_QUERYCAP, &device)) {
        fault_ = faultOfErrno(error, CameraFault::notACamera);
        return;
    }
    const auto* card = reinterpret_cast<const char*>(device.card);
    name_ = tidyCardName(QString::fromUtf8(card, qstrnlen(card, sizeof device.card)));
    // `capabilities` covers all nodes of the webcam, so it cannot tell the metadata node from the other.
    const auto abilities =
        (device.capabilities & V4L2_CAP_DEVICE_CAPS) ? device.device_caps : device.capabilities;
    isMultiPlanar_ = (abilities & V4L2_CAP_VIDEO_CAPTURE) == 0;
    // The image processors of a Raspberry Pi claim to capture, but only convert frames that are fed to them.
    const bool isImageProcessor = name_.startsWith("bcm2835-isp") || name_.startsWith("pispbe");
    if (isImageProcessor || (abilities & (V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_VIDEO_CAPTURE_MPLANE)) == 0) {
        fault_ = CameraFault::notACamera;
    } else if ((abilities & V4L2_CAP_IO_MC) != 0) {
        fault_ = CameraFault::rawSensor;
    }
}

Node::~Node() {
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
}

int Node::ask(unsigned long request, void* argument) const {
    if (descriptor_ < 0) {
        return openError_;
    }
    return TEMP_FAILURE_RETRY(::ioctl(descriptor_, request, argument)) < 0 ? errno : 0;
}

} // namespace sudokucam::capture
