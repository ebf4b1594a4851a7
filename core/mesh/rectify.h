#pragma once

#include "mesh/mesh.h"
#include "mesh/pyramid.h"

namespace sudokucam::mesh {

/// The resolution and extent of a front view.
/// Pixel x is centred on grid coordinate (x + 0.5 - margin) / pitch.
struct Sampling {
    int pitch = 0;              ///< Pixels per cell.
    int margin = 0;             ///< Pixels beyond the grid on each side.
    float longestStride = 1.5F; ///< Most source pixels per sample. More is sharper, but may skip thin lines.

    [[nodiscard]] constexpr int side(int cells) const { return cells * pitch + 2 * margin; }
};

/// The front view of the grid: flattened, and always dark on light. Whatever is outside the picture is white.
cv::Mat1b rectify(const Pyramid& pyramid, const Mesh& mesh, Sampling sampling, Polarity polarity);

/// The front view in colour, by nearest neighbour and without a margin. The picture's border is replicated.
cv::Mat3b rectifyColour(const Pyramid& pyramid, const Mesh& mesh, int pitch);

/// The front view in colour for the CNN: bilinear, after reducing the picture if its cells are much larger.
cv::Mat3b rectifySmoothly(const cv::Mat3b& picture, const Mesh& mesh, Sampling sampling);

/// Whether a point lies in the picture, or at most `slack` pixels outside.
inline bool isInView(cv::Point2f pixel, cv::Size picture, float slack = 0) {
    return pixel.x >= -slack && pixel.y >= -slack && pixel.x <= picture.width - 1 + slack &&
           pixel.y <= picture.height - 1 + slack;
}

} // namespace sudokucam::mesh
