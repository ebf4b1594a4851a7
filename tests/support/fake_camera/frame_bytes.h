#pragma once

#include "fake_camera/fake_camera.h"

#include <linux/videodev2.h>

#include <vector>

namespace sudokucam::fake_camera {

/// What a webcam would send for this picture.
std::vector<uchar> frameBytes(const cv::Mat3b& picture, const v4l2_pix_format& format, Fault fault);

} // namespace sudokucam::fake_camera
