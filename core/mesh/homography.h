#pragma once

#include "mesh/mesh.h"

#include <optional>
#include <span>

namespace sudokucam::mesh {

struct Correspondence {
    cv::Point2f onGrid;
    cv::Point2f pixel;
};

inline cv::Point2f project(const cv::Matx33d& homography, cv::Point2f point) {
    const cv::Vec3d mapped = homography * cv::Vec3d(point.x, point.y, 1);
    return cv::Point2d(mapped[0] / mapped[2], mapped[1] / mapped[2]);
}

/// Fits the map from grid coordinates to pixels by least squares. Nothing if the points do not determine it.
std::optional<cv::Matx33d> fitHomography(std::span<const Correspondence> pairs);

/// The homography of the flat grid that best fits the mesh.
std::optional<cv::Matx33d> fitHomography(const Mesh& mesh);

} // namespace sudokucam::mesh
