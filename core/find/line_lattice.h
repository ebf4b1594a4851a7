#pragma once

#include "find/line_families.h"
#include "mesh/mesh.h"

#include <array>
#include <optional>
#include <vector>

namespace sudokucam::find {

/// Ten lines of one family that are evenly spaced under perspective; some may be missing.
struct LineLattice {
    std::array<std::optional<HoughLine>, mesh::kUsualCells + 1> lines;
    float score = 0; ///< About the number of strong lines explained.
};

/// The few best distinct lattices, best first. Their lines are numbered in the direction `across`, along a
/// transversal through `centre`.
std::vector<LineLattice> findLattices(const LineFamily& family, cv::Point2f centre, cv::Point2f across,
                                      cv::Size mapSize);

/// The flat grid through the crossings of two lattices.
std::optional<mesh::Mesh> crossLattices(const LineLattice& rows, const LineLattice& columns);

} // namespace sudokucam::find
