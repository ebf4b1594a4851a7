#pragma once

#include "find/ink_map.h"
#include "find/outlines.h"

#include <span>
#include <vector>

namespace sudokucam::find {

inline constexpr int kPointBlock = 4; ///< Side, in map pixels, of the block that gives one point.

/// A short piece of line-like ink, which votes in the Hough transform.
struct LinePoint {
    cv::Point2f position;
    int normal = 0; ///< Whole degrees, 0..179, of the direction across the line.
};

/// One point for each block of the map whose ink runs mainly one way, inside `hull` and outside `except`. An
/// empty hull stands for the whole map.
std::vector<LinePoint> findLinePoints(const InkMap& map, const Outline& hull = {},
                                      std::span<const Outline> except = {});

} // namespace sudokucam::find
