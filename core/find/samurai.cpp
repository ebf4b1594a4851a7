#include "find/samurai.h"

#include "find/thresholds.h"
#include "mesh/homography.h"
#include "mesh/ruling_check.h"
#include "mesh/snap.h"

#include <algorithm>

namespace sudokucam::find {
namespace {

using mesh::LocatedGrid;
using mesh::Mesh;

/// Cells from a grid's first crossing to that of each grid that can share a corner box with it.
constexpr int kGridStep = (mesh::kSamuraiCells - mesh::kUsualCells) / 2;
const std::array<cv::Point, 4> kSteps{
    {{-kGridStep, -kGridStep}, {kGridStep, -kGridStep}, {kGridStep, kGridStep}, {-kGridStep, kGridStep}}};

/// The total weight of the lines on one axis that continue into the margin from the corner box towards
/// `step`. The thick line counts double, because blur erases thin ones. A line out of view counts
/// `unseenShare`.
float continuingWeight(const mesh::Ruling& ruling, mesh::Axis axis, cv::Point step, float unseenShare = 0) {
    constexpr int kBox = mesh::thickStep(mesh::kUsualCells);
    const cv::Point2f way = mesh::gridPoint(axis, step.x, step.y);
    // The outer line is left out, since any neighbouring grid may continue it.
    const int first = way.x > 0 ? mesh::kUsualCells - kBox : 1;
    float weight = 0;
    for (int line = first; line < first + kBox; ++line) {
        const mesh::Edge& edge = ruling.edge(axis, line, way.y > 0 ? mesh::kUsualCells : -1);
        const float share = edge.inView ? static_cast<float>(edge.present) : unseenShare;
        weight += share * (ruling.isThick(line) ? 2 : 1);
    }
    return weight;
}

std::optional<LocatedGrid> neighbourOf(const mesh::Pyramid& pyramid, const LocatedGrid& grid,
                                       cv::Point step) {
    const std::optional<cv::Matx33d> flat = mesh::fitHomography(grid.mesh);
    if (!flat) {
        return std::nullopt;
    }
    const Mesh guess = Mesh::fromHomography(*flat * cv::Matx33d(1, 0, step.x, 0, 1, step.y, 0, 0, 1));
    std::optional<LocatedGrid> next = mesh::fitToLines(pyramid, guess, grid.linePolarity);
    // The lines of squared paper continue too, but none of them is thick.
    const bool isAlike = next && next->ruling.shareInView() >= kThresholds.samurai.leastInView &&
                         mesh::hasEveryBand(next->ruling) &&
                         next->ruling.typicalStrength(true) >
                             kThresholds.samurai.leastStrength * grid.ruling.typicalStrength(true);
    return isAlike ? next : std::nullopt;
}

struct Neighbour {
    LocatedGrid grid;
    cv::Point step;
};

std::optional<Neighbour> middleBeside(const mesh::Pyramid& pyramid, const LocatedGrid& corner) {
    for (const cv::Point step : kSteps) {
        const float weight = continuingWeight(corner.ruling, mesh::Axis::x, step) +
                             continuingWeight(corner.ruling, mesh::Axis::y, step);
        if (auto middle = weight >= kThresholds.samurai.worthTracing ? neighbourOf(pyramid, corner, step)
                                                                     : std::nullopt) {
            return Neighbour{std::move(*middle), step};
        }
    }
    return std::nullopt;
}

/// One mesh through all the parts. Each part's `step` is its offset from the middle grid.
std::optional<Mesh> joined(std::span<const Neighbour> parts) {
    std::vector<mesh::Correspondence> pairs;
    std::vector<mesh::Observation> observations;
    for (const auto& [part, step] : parts) {
        for (int row = 0; row < part.mesh.lines(); ++row) {
            for (int column = 0; column < part.mesh.lines(); ++column) {
                pairs.push_back(
                    {step + cv::Point(kGridStep + column, kGridStep + row), part.mesh.at(row, column)});
                for (const mesh::Axis axis : mesh::kAxes) {
                    observations.push_back({axis, pairs.back().onGrid, pairs.back().pixel});
                }
            }
        }
    }
    const std::optional<cv::Matx33d> flat = mesh::fitHomography(pairs);
    return flat ? mesh::fitBends(Mesh::fromHomography(*flat, mesh::kSamuraiCells), observations)
                : std::nullopt;
}

} // namespace

bool isCornerOfSamurai(const mesh::Pyramid& pyramid, const LocatedGrid& grid) {
    // The middle grid may be out of the picture, except for the start of its lines.
    const auto clearlyContinues = [&](cv::Point step) {
        const auto weight = [&](mesh::Axis axis) {
            return continuingWeight(grid.ruling, axis, step, kThresholds.samurai.unseenShare);
        };
        return weight(mesh::Axis::x) * weight(mesh::Axis::y) >= kThresholds.samurai.surelyShared;
    };
    return grid.mesh.cells() == mesh::kUsualCells &&
           (std::ranges::any_of(kSteps, clearlyContinues) || middleBeside(pyramid, grid));
}

std::optional<LocatedGrid> samuraiAround(const mesh::Pyramid& pyramid, const LocatedGrid& grid) {
    const std::optional<Neighbour> middle =
        grid.mesh.cells() == mesh::kUsualCells ? middleBeside(pyramid, grid) : std::nullopt;
    if (!middle) {
        return std::nullopt;
    }
    std::vector<Neighbour> parts{{middle->grid, {}}};
    for (const cv::Point step : kSteps) {
        if (auto corner = step == -middle->step ? grid : neighbourOf(pyramid, middle->grid, step)) {
            parts.push_back({std::move(*corner), step});
        }
    }
    const std::optional<Mesh> guess = joined(parts);
    return guess ? mesh::snapToGrid(pyramid, *guess, grid.linePolarity) : std::nullopt;
}

} // namespace sudokucam::find
