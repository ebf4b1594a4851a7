#pragma once

#include "capture/camera.h"

#include <linux/videodev2.h>

#include <optional>

namespace sudokucam::capture {

/// An open V4L2 device node, with the name and capabilities that it reports.
class Node {
public:
    explicit Node(const QString& path);
    ~Node();
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;

    /// Runs an ioctl. Returns 0, or the errno of the ioctl or of opening the node.
    int ask(unsigned long request, void* argument) const;

    [[nodiscard]] int descriptor() const { return descriptor_; }
    [[nodiscard]] const QString& name() const { return name_; }
    /// missing, denied, busy, notACamera or rawSensor.
    [[nodiscard]] std::optional<CameraFault> fault() const { return fault_; }
    [[nodiscard]] v4l2_buf_type bufferType() const {
        return isMultiPlanar_ ? V4L2_BUF_TYPE_VIDEO_CAPTURE_MPLANE : V4L2_BUF_TYPE_VIDEO_CAPTURE;
    }
    [[nodiscard]] bool isMultiPlanar() const { return isMultiPlanar_; }

private:
    int descriptor_;
    int openError_;
    QString name_;
    std::optional<CameraFault> fault_;
    bool isMultiPlanar_ = false;
};

CameraFault faultOfErrno(int error, CameraFault otherwise);

} // namespace sudokucam::capture
