#pragma once

#include "capture/v4l2/node.h"

#include <QSize>

#include <cstdint>
#include <vector>

namespace sudokucam::capture {

/// One way in which a camera can stream.
struct Mode {
    std::uint32_t pixelFormat = 0;
    QSize size;            ///< Empty if the device does not list its sizes.
    v4l2_fract interval{}; ///< Seconds a frame: the longest that gives 30 a second, or else the shortest.
};

/// In the formats that can be read.
std::vector<Mode> listModes(const Node& node);

/// The best first: in colour if it can, then nearest to that size, and then at the best rate.
std::vector<Mode> rankModes(std::vector<Mode> modes, QSize wanted);

} // namespace sudokucam::capture
