#include "mesh/homography.h"

#include <opencv2/core.hpp>

#include <cmath>

namespace sudokucam::mesh {
namespace {

/// Moves the points' mean to the origin and their spread to 1, which conditions the normal equations.
cv::Matx33d normaliser(std::span<const Correspondence> pairs, cv::Point2f Correspondence::*member) {
    cv::Point2d mean;
    double squares = 0;
    for (const Correspondence& pair : pairs) {
        mean += cv::Point2d(pair.*member);
        squares += (pair.*member).ddot(pair.*member);
    }
    const auto count = static_cast<double>(pairs.size());
    mean /= count;
    const double scale = 1 / std::sqrt(std::max(squares / count - mean.dot(mean), 1e-6));
    return {scale, 0, -scale * mean.x, 0, scale, -scale * mean.y, 0, 0, 1};
}

} // namespace

SUDOKUCAM_FOR_EACH_PROCESSOR std::optional<cv::Matx33d> fitHomography(std::span<const Correspondence> pairs) {
    if (pairs.size() < 4) {
        return std::nullopt;
    }
    using Row = cv::Vec<double, 8>;
    const cv::Matx33d fromGrid = normaliser(pairs, &Correspondence::onGrid);
    const cv::Matx33d fromPixels = normaliser(pairs, &Correspondence::pixel);
    cv::Matx<double, 8, 8> normal;
    Row right;
    for (const Correspondence& pair : pairs) {
        const cv::Point2d g = project(fromGrid, pair.onGrid);
        const cv::Point2d p = project(fromPixels, pair.pixel);
        const Row forX(g.x, g.y, 1, 0, 0, 0, -p.x * g.x, -p.x * g.y);
        const Row forY(0, 0, 0, g.x, g.y, 1, -p.y * g.x, -p.y * g.y);
        normal += forX * forX.t() + forY * forY.t();
        right += forX * p.x + forY * p.y;
    }
    if (!cv::Cholesky(normal.val, 8 * sizeof(double), 8, right.val, sizeof(double), 1) ||
        !std::isfinite(right.dot(right))) {
        return std::nullopt;
    }
    const cv::Matx33d normalised(right[0], right[1], right[2], right[3], right[4], right[5], right[6],
                                 right[7], 1);
    return fromPixels.inv() * normalised * fromGrid;
}

std::optional<cv::Matx33d> fitHomography(const Mesh& mesh) {
    std::vector<Correspondence> pairs(mesh.crossings().size());
    for (int row = 0; row < mesh.lines(); ++row) {
        for (int column = 0; column < mesh.lines(); ++column) {
            pairs[row * mesh.lines() + column] = {cv::Point2f(column, row), mesh.at(row, column)};
        }
    }
    return fitHomography(pairs);
}

} // namespace sudokucam::mesh
