#pragma once

#include "capture/frame_source.h"
#include "capture/network_address.h"

#include <memory>

namespace sudokucam::capture {

/// Plays RTSP, or MJPEG or single pictures over HTTP or HTTPS. Reconnects after faults that may be temporary.
std::unique_ptr<FrameSource> makeNetworkSource(const NetworkAddress& address);

} // namespace sudokucam::capture
