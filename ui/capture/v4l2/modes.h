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
    v4l2_fract interval{}; ///< Seconds per frame: the longest that gives 30 fps, or else the shortest.
};

/// Lists only modes whose pixel format can be decoded.
std::vector<Mode> listModes(const Node& node);

/// Sorts best first: colour before grey, then nearest to the wanted size, then the best frame rate.
std::vector<Mode> rankModes(std::vector<Mode> modes, QSize wanted);

} // namespace sudokucam::capture
