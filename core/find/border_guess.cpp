#include "find/border_guess.h"

#include "find/thresholds.h"
#include "mesh/homography.h"
#include "mesh/mesh_fit.h"
#include "mesh/opencv_geometry.h"

#include <algorithm>
#include <cmath>

namespace sudokucam::find {
namespace {

using mesh::kCells;

/// The largest quadrilateral on the hull's corners, clockwise on the screen.
mesh::Quad largestQuad(const Outline& hull) {
    mesh::Quad best{};
    double bestArea = 0;
    for (std::size_t first = 0; first < hull.size(); ++first) {
        for (std::size_t third = first + 2; third < hull.size(); ++third) {
            const auto height = [&](cv::Point point) {
                return (hull[third] - hull[first]).cross(point - hull[first]);
            };
            const auto [left, right] = std::minmax_element(
                hull.begin(), hull.end(), [&](cv::Point a, cv::Point b) { return height(a) < height(b); });
            if (height(*right) - height(*left) > bestArea) {
                bestArea = height(*right) - height(*left);
                best = {hull[first], *left, hull[third], *right};
            }
        }
    }
    return best;
}

/// Where the path crosses the middle of each band, outermost, near one side of the grid.
void sightSide(const std::vector<cv::Point2f>& path, const cv::Matx33d& toMap, mesh::Axis axis, int line,
               std::vector<mesh::Sighting>& sightings) {
    const float outward = line == 0 ? -1 : 1;
    std::array<float, kCells> outermost{};
    outermost.fill(-kThresholds.border.deepestBow);
    for (std::size_t index = 0; index < path.size(); ++index) {
        // With the axes swapped where needed, x runs across the side and y along it.
        const cv::Point2f next = path[(index + 1) % path.size()];
        const cv::Point2f a = mesh::gridPoint(axis, path[index].x, path[index].y);
        const cv::Point2f b = mesh::gridPoint(axis, next.x, next.y);
        for (int band = std::max(0, cvCeil(std::min(a.y, b.y) - 0.5F));
             band < kCells && band + 0.5F < std::max(a.y, b.y); ++band) {
            const float place = a.x + (b.x - a.x) * (band + 0.5F - a.y) / (b.y - a.y);
            outermost[band] = std::max(outermost[band], (place - line) * outward);
        }
    }
    for (int band = 0; band < kCells; ++band) {
        if (std::abs(outermost[band]) < kThresholds.border.deepestBow) {
            sightings.push_back(
                {axis, mesh::gridPoint(axis, line, band + 0.5F),
                 mesh::project(toMap, mesh::gridPoint(axis, line + outermost[band] * outward, band + 0.5F))});
        }
    }
}

} // namespace

std::optional<mesh::Mesh> guessFromBorder(const WhiteBorder& border) {
    Outline hull;
    cv::approxPolyDP(border.hull, hull, kThresholds.border.hullTolerance, true);
    const mesh::Quad corners = largestQuad(hull);
    if (cv::contourArea(corners) < kThresholds.border.leastQuadShare * border.area) {
        return std::nullopt;
    }
    const mesh::Mesh flat = mesh::Mesh::fromCorners(corners);
    const std::optional<cv::Matx33d> toMap =
        mesh::isSheetLike(flat) ? mesh::fitHomography(flat) : std::nullopt;
    if (!toMap) {
        return std::nullopt;
    }
    const cv::Matx33d toGrid = toMap->inv();
    std::vector<cv::Point2f> path(border.path.size());
    std::transform(border.path.begin(), border.path.end(), path.begin(),
                   [&](cv::Point point) { return mesh::project(toGrid, point); });
    std::vector<mesh::Sighting> sightings;
    for (const mesh::Axis axis : mesh::kAxes) {
        sightSide(path, *toMap, axis, 0, sightings);
        sightSide(path, *toMap, axis, kCells, sightings);
    }
    return mesh::fitBends(flat, sightings);
}

} // namespace sudokucam::find
