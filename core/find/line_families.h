#pragma once

#include "find/hough.h"

#include <array>
#include <optional>
#include <vector>

namespace sudokucam::find {

/// Lines that run roughly the same way.
struct LineFamily {
    float angle = 0;              ///< Radians clockwise from the x axis.
    std::vector<HoughLine> lines; ///< Strongest first.

    [[nodiscard]] cv::Point2f direction() const;
};

/// The page's rotation: the two directions that most of the votes share, the flatter one first.
std::optional<std::array<LineFamily, 2>> findLineFamilies(const std::vector<HoughLine>& lines);

} // namespace sudokucam::find
