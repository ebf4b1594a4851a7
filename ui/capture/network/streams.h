#pragma once

#include "capture/camera_stream.h"
#include "capture/network/patience.h"

#include <QUrl>

#include <memory>

namespace sudokucam::capture {

// Each connects to `hostNumber` and to nothing else, tells of a failure at its first read, and stays on the
// thread that made it. `patience` must outlive it.

std::unique_ptr<CameraStream> makeMjpegStream(const QUrl& url, const QString& hostNumber,
                                              const Patience& patience);
std::unique_ptr<CameraStream> makeRtspStream(const QUrl& url, const QString& hostNumber,
                                             const Patience& patience);

} // namespace sudokucam::capture
