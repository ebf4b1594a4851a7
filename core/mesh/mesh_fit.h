#pragma once

#include "mesh/mesh.h"

#include <optional>
#include <span>

namespace sudokucam::mesh {

/// Which grid coordinate a line fixes: x for the lines between columns, y for those between rows.
enum class Axis { x, y };
inline constexpr std::array kAxes{Axis::x, Axis::y};

/// The point in grid coordinates with `fixed` on the axis and `along` on the other.
inline cv::Point2f gridPoint(Axis axis, float fixed, float along) {
    return axis == Axis::x ? cv::Point2f(fixed, along) : cv::Point2f(along, fixed);
}

/// A pixel whose grid coordinate on one axis is known; the other need only be about right.
struct Sighting {
    Axis axis = Axis::x;
    cv::Point2f onGrid;
    cv::Point2f pixel;
    float weight = 1;
};

/// Moves the mesh as a rigid sheet under perspective, keeping its bends. Stray sightings are ignored.
/// Like fitBends, it gives nothing if the result is no view of a sheet of paper.
std::optional<Mesh> fitPose(const Mesh& mesh, std::span<const Sighting> sightings);

/// Bends the mesh smoothly through the sightings. At an inertia of 0 its present bends count for nothing;
/// at 1 they weigh as much as a sighting at every crossing.
std::optional<Mesh> fitBends(const Mesh& mesh, std::span<const Sighting> sightings, float inertia = 0);

/// The mesh with each line level or upright, if it is so in most places. The picture is then a screenshot or
/// a scan, where a bend comes of a highlight or a frame. The lines keep their uneven gaps.
std::optional<Mesh> straightened(const Mesh& mesh);

/// Whether every cell is a convex quadrilateral, the same way round, of a size that perspective can explain.
bool isSheetLike(const Mesh& mesh);

} // namespace sudokucam::mesh
