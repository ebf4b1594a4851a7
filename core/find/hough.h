#pragma once

#include "find/line_points.h"

#include <span>
#include <vector>

namespace sudokucam::find {

/// A straight run of line points, in the ink map's pixels.
struct HoughLine {
    cv::Point2f from;
    cv::Point2f to;
    int votes = 0;
    cv::Point peak; ///< Where in the accumulator it was found.

    [[nodiscard]] cv::Point2f middle() const { return (from + to) / 2; }
    [[nodiscard]] cv::Point2f direction() const { return (to - from) / cv::norm(to - from); }
};

struct HoughTransform {
    cv::Point2f centre; ///< Distances count from here.
    float radius = 0;   ///< No point is further from the centre.
    /// A row for each degree of a line's normal, a column for each step of its distance.
    cv::Mat1w accumulator;
    std::vector<HoughLine> lines; ///< Strongest peak first. No point belongs to two lines.
};

/// Each point votes only for lines near its own direction, which is what makes this cheap.
HoughTransform houghTransform(std::span<const LinePoint> points);

} // namespace sudokucam::find
