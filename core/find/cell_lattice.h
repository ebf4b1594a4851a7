#pragma once

#include "find/outlines.h"
#include "mesh/mesh.h"

#include <vector>

namespace sudokucam::find {

/// The result of Byröd's finder, in the ink map's pixels.
struct CellLattices {
    struct Lattice {
        mesh::Mesh mesh;
        std::vector<int> inliers; ///< Indices into `centres`.
    };
    std::vector<cv::Point2f> centres; ///< Of the white components that are shaped like cells.
    std::vector<Lattice> lattices;    ///< Most inliers first.
};

/// RANSAC: a random component and two of its neighbours span a lattice, which gathers inliers outward from
/// there. A homography is then fitted to all the inliers, and the mesh is bent to follow them.
CellLattices findCellLattices(const std::vector<Outline>& holes);

} // namespace sudokucam::find
