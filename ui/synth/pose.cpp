#include "synth/pose.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sudokucam::synth {
namespace {

constexpr float kCameraDistance = 24; // cells: about arm's length for a newspaper puzzle
constexpr float kHalfGrid = kPageSide / 2.F;
constexpr float kCurlReach = 7;     // cells from the centre; further out the page stays level
constexpr float kFoldOffset = 0.7F; // cells below the centre
constexpr int kInversionSteps = 6;

cv::Matx33f rotationAbout(int axis, float degrees) {
    const float radians = degrees * std::numbers::pi_v<float> / 180;
    const int a = (axis + 1) % 3;
    const int b = (axis + 2) % 3;
    cv::Matx33f rotation = cv::Matx33f::eye();
    rotation(a, a) = rotation(b, b) = std::cos(radians);
    rotation(b, a) = std::sin(radians);
    rotation(a, b) = -std::sin(radians);
    return rotation;
}

} // namespace

Projection::Projection(const Pose& pose)
    : pose_(pose),
      rotation_(rotationAbout(0, pose.pitch) * rotationAbout(1, pose.yaw) * rotationAbout(2, pose.roll)),
      pixelsPerCell_(cv::Point2f(pose.mirrored ? -1 : 1, 1) * (pose.gridSize / kPageSide)) {}

float Projection::heightAt(cv::Point2f fromCentre) const {
    const float x = std::clamp(fromCentre.x, -kCurlReach, kCurlReach);
    const float y = std::clamp(fromCentre.y, -kCurlReach, kCurlReach);
    const float bow = (pose_.bow.x * x * x + pose_.bow.y * y * y) / (kHalfGrid * kHalfGrid);
    const float fold = pose_.fold * std::abs(y - kFoldOffset) / kHalfGrid;
    const float ripple =
        pose_.ripple == 0 ? 0 : pose_.ripple * std::sin(0.9F * x + 0.4F * y) * std::cos(0.8F * y);
    return -(bow + fold + ripple);
}

cv::Point2f Projection::toPicture(cv::Point2f pagePoint) const {
    const cv::Point2f fromCentre = pagePoint - cv::Point2f(kHalfGrid, kHalfGrid);
    const cv::Vec3f point = rotation_ * cv::Vec3f(fromCentre.x, fromCentre.y, heightAt(fromCentre));
    const float perspective = kCameraDistance / (kCameraDistance + point[2]);
    return pose_.centre + cv::Point2f(point[0] * pixelsPerCell_.x, point[1] * pixelsPerCell_.y) * perspective;
}

cv::Point2f Projection::toPage(cv::Point2f pixel) const {
    const cv::Point2f offset = pixel - pose_.centre;
    const cv::Vec3f eye = rotation_.t() * cv::Vec3f(0, 0, -kCameraDistance);
    const cv::Vec3f ray =
        rotation_.t() * cv::Vec3f(offset.x / pixelsPerCell_.x, offset.y / pixelsPerCell_.y, kCameraDistance);
    // A ray that misses the page's plane lands far outside the sheet.
    const float approach = std::max(ray[2], 1.F);
    cv::Point2f fromCentre;
    for (int step = 0; step < kInversionSteps; ++step) {
        const cv::Vec3f hit = eye + ray * ((heightAt(fromCentre) - eye[2]) / approach);
        fromCentre = {hit[0], hit[1]};
    }
    return fromCentre + cv::Point2f(kHalfGrid, kHalfGrid);
}

mesh::Mesh Projection::mesh(int cells) const {
    mesh::Mesh mesh(cells);
    for (int row = 0; row < mesh.lines(); ++row) {
        for (int column = 0; column < mesh.lines(); ++column) {
            mesh.at(row, column) = toPicture(cv::Point2f(column, row) * kPageSide / cells);
        }
    }
    return mesh;
}

} // namespace sudokucam::synth
