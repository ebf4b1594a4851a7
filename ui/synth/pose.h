#pragma once

#include "mesh/mesh.h"

#include <opencv2/core/matx.hpp>

namespace sudokucam::synth {

/// Page coordinates run from 0 to this across a grid of any size. On a 9x9 they count cells.
inline constexpr int kPageSide = mesh::kUsualCells;

/// How a page is held before the camera. Angles are in degrees.
struct Pose {
    cv::Point2f centre;   ///< The grid's centre, in pixels.
    float gridSize = 400; ///< Pixels across the grid when it faces the camera.
    float roll = 0;
    float pitch = 0;
    float yaw = 0;
    bool mirrored = false;
    cv::Point2f bow;  ///< How far, in cells, the sides (x) and the top and bottom (y) curl toward the camera.
    float fold = 0;   ///< How far, in cells, the page rises on both sides of a horizontal crease.
    float ripple = 0; ///< Height of crumples, in cells.
};

/// Maps between page coordinates and pixels for one pose.
class Projection {
public:
    explicit Projection(const Pose& pose);

    [[nodiscard]] cv::Point2f toPicture(cv::Point2f pagePoint) const;
    [[nodiscard]] cv::Point2f toPage(cv::Point2f pixel) const;

    /// Where the grid's crossings truly are.
    [[nodiscard]] mesh::Mesh mesh(int cells = kPageSide) const;

private:
    [[nodiscard]] float heightAt(cv::Point2f fromCentre) const;

    Pose pose_;
    cv::Matx33f rotation_;
    cv::Point2f pixelsPerCell_; ///< x is negative in a mirror.
};

} // namespace sudokucam::synth
