#pragma once

#include <QSize>

#include <string>

namespace sudokucam::media {

/// As the container or the first frame's header states it; OpenCV tells it only after decoding a frame.
/// Empty if neither states one.
QSize statedFrameSize(const std::string& nativeName);

} // namespace sudokucam::media
