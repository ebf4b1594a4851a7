#pragma once

#include "mesh/mesh.h"
#include "mesh/pyramid.h"

namespace sudokucam::mesh {

/// The resolution and reach of a front view.
/// Pixel x is centred on grid coordinate (x + 0.5 - margin) / pitch.
struct Sampling {
    int pitch = 0;              ///< Pixels a cell.
    int margin = 0;             ///< Pixels beyond the grid on each side.
    float longestStride = 1.5F; ///< Source pixels a sample. More is sharper, but may step over thin lines.

    [[nodiscard]] constexpr int side(int cells) const { return cells * pitch + 2 * margin; }
};

/// The grid from the front with its bends taken out, always dark on light. Beyond the picture it is white.
cv::Mat1b rectify(const Pyramid& pyramid, const Mesh& mesh, Sampling sampling, Polarity polarity);

/// The same in colour, by nearest pixel, without a margin. Beyond the picture its edge repeats.
cv::Mat3b rectifyColour(const Pyramid& pyramid, const Mesh& mesh, int pitch);

/// The same as the networks take it: bilinear, and from a reduced picture where the cells are much larger.
cv::Mat3b rectifySmoothly(const cv::Mat3b& picture, const Mesh& mesh, Sampling sampling);

/// Whether a point lies in the picture, or at most `slack` pixels outside.
inline bool isInView(cv::Point2f pixel, cv::Size picture, float slack = 0) {
    return pixel.x >= -slack && pixel.y >= -slack && pixel.x <= picture.width - 1 + slack &&
           pixel.y <= picture.height - 1 + slack;
}

} // namespace sudokucam::mesh
