#pragma once

#include <opencv2/core/mat.hpp>

#include <vector>

namespace sudokucam::find {

using Outline = std::vector<cv::Point>;

/// The path along which white paper surrounds one large piece of ink. A grid's lines are such a piece.
struct WhiteBorder {
    Outline path;
    Outline hull;
    double area = 0; ///< Of the hull.
    int holes = 0;   ///< White regions inside that are large enough to be cells.
};

struct Outlines {
    std::vector<WhiteBorder> borders; ///< The likeliest to be a grid first.
    std::vector<Outline> holes;       ///< The white regions that ink encloses.
};

Outlines traceOutlines(const cv::Mat1b& ink);

} // namespace sudokucam::find
