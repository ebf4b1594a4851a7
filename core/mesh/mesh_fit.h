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

/// A measured pixel whose grid coordinate on `axis` is known exactly. The other may be approximate.
struct Observation {
    Axis axis = Axis::x;
    cv::Point2f onGrid;
    cv::Point2f pixel;
    float weight = 1;
};

/// Moves the mesh as a rigid sheet under perspective, keeping its bends. Outliers are ignored. Nothing if the
/// result fails isSheetLike.
std::optional<Mesh> fitPose(const Mesh& mesh, std::span<const Observation> observations);

/// Bends the mesh smoothly through the observations (a thin-plate fit). `inertia` is the weight of its
/// current bends: 0 ignores them, and 1 equals one observation at every crossing. Nothing if the result fails
/// isSheetLike.
std::optional<Mesh> fitBends(const Mesh& mesh, std::span<const Observation> observations, float inertia = 0);

/// Makes every line exactly horizontal or vertical, if most crossings nearly are; otherwise gives nothing.
/// Such a picture is a screenshot or a scan, where a bend is an error caused by a highlight or a frame. The
/// lines keep their uneven spacing.
std::optional<Mesh> straightened(const Mesh& mesh);

/// Whether the mesh could be a view of a sheet of paper: all cells are convex, have the same handedness, and
/// have sizes that perspective can explain.
bool isSheetLike(const Mesh& mesh);

} // namespace sudokucam::mesh
