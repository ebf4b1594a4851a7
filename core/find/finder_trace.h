#pragma once

#include <opencv2/core/mat.hpp>

#include <array>
#include <vector>

namespace sudokucam::find {

/// What the finders saw, for the debug layers. Points are in the input picture's pixels.
struct FinderTrace {
    /// The directions of the two families of lines in one white border.
    struct Rotation {
        cv::Point2f centre;
        float radius = 0;              ///< Half the extent of the ink that voted.
        std::array<float, 2> angles{}; ///< Radians clockwise from the x axis; the flatter family first.
    };
    struct Line {
        cv::Point2f from;
        cv::Point2f to;
        int family = 0;         ///< Index into Rotation::angles.
        bool inLattice = false; ///< Whether it became one of a grid's 20 lines.
    };
    struct CellComponent {
        cv::Point2f centre;
        bool inLattice = false;
    };

    /// The thresholded picture, reduced: 255 for a black pixel, 0 for a white one. It spans the whole input.
    cv::Mat1b ink;
    /// The Hough accumulator of the likeliest white border, scaled to 0..255. Rows are angles from 0 to 180
    /// degrees, and columns are distances from the border's centre. Empty when nothing voted.
    cv::Mat1b houghSpace;
    std::vector<cv::Point2f> houghPeaks; ///< (column, row) in houghSpace.
    /// Closed paths along which white paper surrounds a piece of ink that is large enough to be a grid.
    std::vector<std::vector<cv::Point2f>> whiteBorders;
    std::vector<Rotation> rotations;
    std::vector<Line> lines;
    std::vector<CellComponent> cellComponents;
};

} // namespace sudokucam::find
