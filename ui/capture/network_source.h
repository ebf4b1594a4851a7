#pragma once

#include "capture/frame_source.h"
#include "capture/network_address.h"

#include <memory>

namespace sudokucam::capture {

/// Plays MJPEG or single pictures over HTTP or HTTPS, or RTSP, and connects again when that fails for a cause
/// that may pass.
std::unique_ptr<FrameSource> makeNetworkSource(const NetworkAddress& address);

} // namespace sudokucam::capture
