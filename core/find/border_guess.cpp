#include "find/border_guess.h"

#include "find/thresholds.h"
#include "mesh/homography.h"
#include "mesh/mesh_fit.h"
#include "mesh/opencv_geometry.h"
#include "mesh/statistics.h"

#include <algorithm>
#include <cmath>

namespace sudokucam::find {
namespace {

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

/// Observes one side of the grid: in each band, the outermost point at which the path crosses its middle.
void observeSide(const std::vector<cv::Point2f>& path, const cv::Matx33d& toMap, mesh::Axis axis, int line,
                 int cells, std::vector<mesh::Observation>& observations) {
    const float outward = line == 0 ? -1 : 1;
    std::vector<float> outermost(cells, -kThresholds.border.deepestBow);
    for (std::size_t index = 0; index < path.size(); ++index) {
        // With the axes swapped where needed, x runs across the side and y along it.
        const cv::Point2f next = path[(index + 1) % path.size()];
        const cv::Point2f a = mesh::gridPoint(axis, path[index].x, path[index].y);
        const cv::Point2f b = mesh::gridPoint(axis, next.x, next.y);
        for (int band = std::max(0, cvCeil(std::min(a.y, b.y) - 0.5F));
             band < cells && band + 0.5F < std::max(a.y, b.y); ++band) {
            const float place = a.x + (b.x - a.x) * (band + 0.5F - a.y) / (b.y - a.y);
            outermost[band] = std::max(outermost[band], (place - line) * outward);
        }
    }
    for (int band = 0; band < cells; ++band) {
        if (!mesh::isGap(band, 0, cells) && std::abs(outermost[band]) < kThresholds.border.deepestBow) {
            observations.push_back(
                {axis, mesh::gridPoint(axis, line, band + 0.5F),
                 mesh::project(toMap, mesh::gridPoint(axis, line + outermost[band] * outward, band + 0.5F))});
        }
    }
}

std::optional<mesh::Quad> cornersOf(const WhiteBorder& border) {
    Outline hull;
    cv::approxPolyDP(border.hull, hull, kThresholds.border.hullTolerance, true);
    mesh::Quad corners = largestQuad(hull);
    // From the top left, so that an upright page needs no turning.
    std::rotate(corners.begin(),
                std::ranges::min_element(corners, {}, [](cv::Point2f corner) { return corner.x + corner.y; }),
                corners.end());
    return cv::contourArea(corners) < kThresholds.border.leastQuadShare * border.area
               ? std::nullopt
               : std::optional(corners);
}

/// The share of ink along each line across the quadrilateral, from its first side to the opposite one.
cv::Mat1f inkProfile(const cv::Mat1b& ink, const mesh::Quad& corners) {
    constexpr float kSamples = 40;
    const auto length = static_cast<float>(cvCeil(cv::norm(corners[1] - corners[0])));
    const mesh::Quad strip{{{0, 0}, {length - 1, 0}, {length - 1, kSamples - 1}, {0, kSamples - 1}}};
    cv::Mat1b flat;
    cv::warpPerspective(ink, flat, cv::getPerspectiveTransform(strip.data(), corners.data()),
                        cv::Size2f(length, kSamples), cv::INTER_NEAREST | cv::WARP_INVERSE_MAP);
    cv::dilate(flat, flat, cv::Mat1b::ones(1, 3));
    cv::Mat1f profile;
    cv::reduce(flat, profile, 0, cv::REDUCE_AVG, CV_32F);
    return profile / 255;
}

/// How much more ink the weaker inner lines have than the cells' middles, if the grid has `cells` per side.
float lineContrast(const cv::Mat1f& profile, int cells) {
    const float pitch = static_cast<float>(profile.cols - 1) / cells;
    const auto inkNear = [&](float place) {
        return *std::max_element(profile[0] + cvRound((place - kThresholds.border.lineReach) * pitch),
                                 profile[0] + cvRound((place + kThresholds.border.lineReach) * pitch) + 1);
    };
    std::vector<float> lines;
    std::vector<float> middles{inkNear(0.5F)};
    for (int line = 1; line < cells; ++line) {
        lines.push_back(inkNear(line));
        middles.push_back(inkNear(line + 0.5F));
    }
    return mesh::quantile(lines, 0.25) - mesh::median(middles);
}

} // namespace

std::optional<int> countCells(const WhiteBorder& border, const cv::Mat1b& ink) {
    const std::optional<mesh::Quad> corners = cornersOf(border);
    if (!corners) {
        return std::nullopt;
    }
    const auto& [first, second, third, fourth] = *corners;
    const std::array profiles{inkProfile(ink, *corners), inkProfile(ink, {second, third, fourth, first})};
    // Largest size first, because the thick lines of a large grid also form a small grid.
    const auto size = std::find_if(mesh::kSizes.rbegin(), mesh::kSizes.rend(), [&](int cells) {
        return std::ranges::all_of(profiles, [cells](const cv::Mat1f& profile) {
            return lineContrast(profile, cells) > kThresholds.border.leastContrast;
        });
    });
    return size == mesh::kSizes.rend() ? std::nullopt : std::optional(*size);
}

std::optional<mesh::Mesh> guessFromBorder(const WhiteBorder& border, int cells) {
    const std::optional<mesh::Quad> corners = cornersOf(border);
    if (!corners) {
        return std::nullopt;
    }
    const mesh::Mesh flat = mesh::Mesh::fromCorners(*corners, cells);
    const std::optional<cv::Matx33d> toMap =
        mesh::isSheetLike(flat) ? mesh::fitHomography(flat) : std::nullopt;
    if (!toMap) {
        return std::nullopt;
    }
    const cv::Matx33d toGrid = toMap->inv();
    std::vector<cv::Point2f> path(border.path.size());
    std::transform(border.path.begin(), border.path.end(), path.begin(),
                   [&](cv::Point point) { return mesh::project(toGrid, point); });
    std::vector<mesh::Observation> observations;
    for (const mesh::Axis axis : mesh::kAxes) {
        observeSide(path, *toMap, axis, 0, cells, observations);
        observeSide(path, *toMap, axis, cells, cells, observations);
    }
    return mesh::fitBends(flat, observations);
}

std::optional<mesh::Mesh> guessFromBoxLines(const WhiteBorder& border) {
    constexpr std::array<std::array<float, 2>, 8> kEnds{
        {{3, 0}, {6, 0}, {9, 3}, {9, 6}, {6, 9}, {3, 9}, {0, 6}, {0, 3}}};
    Outline ends;
    cv::approxPolyDP(border.hull, ends, kThresholds.border.endTolerance * std::sqrt(border.area), true);
    if (ends.size() != kEnds.size()) {
        return std::nullopt;
    }
    // The hull's sides that join parallel lines are the shorter ones. The highest of them is the grid's top.
    const auto sideFrom = [&](std::size_t end) { return ends[(end + 1) % ends.size()] - ends[end]; };
    std::size_t first =
        cv::norm(sideFrom(0)) + cv::norm(sideFrom(4)) < cv::norm(sideFrom(1)) + cv::norm(sideFrom(5)) ? 0 : 1;
    for (std::size_t end = first + 2; end < ends.size(); end += 2) {
        first = sideFrom(end).x > sideFrom(first).x ? end : first;
    }
    std::vector<mesh::Correspondence> pairs;
    pairs.reserve(kEnds.size());
    for (const auto& [x, y] : kEnds) {
        pairs.push_back({{x, y}, ends[(first + pairs.size()) % ends.size()]});
    }
    const std::optional<cv::Matx33d> toMap = mesh::fitHomography(pairs);
    if (!toMap) {
        return std::nullopt;
    }
    mesh::Quad corners{{{0, 0}, {9, 0}, {9, 9}, {0, 9}}};
    std::ranges::transform(corners, corners.begin(),
                           [&](cv::Point2f corner) { return mesh::project(*toMap, corner); });
    return mesh::Mesh::fromCorners(corners, mesh::kUsualCells);
}

} // namespace sudokucam::find
