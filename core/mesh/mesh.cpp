#include "mesh/mesh.h"

#include "mesh/homography.h"
#include "mesh/opencv_geometry.h"

#include <algorithm>
#include <cmath>

namespace sudokucam::mesh {
namespace {

float signedArea(const Quad& quad) {
    return static_cast<float>((quad[2] - quad[0]).cross(quad[3] - quad[1])) / 2;
}

} // namespace

Mesh Mesh::fromHomography(const cv::Matx33d& gridToPicture, int cells) {
    Mesh mesh(cells);
    for (int row = 0; row <= cells; ++row) {
        for (int column = 0; column <= cells; ++column) {
            mesh.at(row, column) = project(gridToPicture, cv::Point2f(column, row));
        }
    }
    return mesh;
}

Mesh Mesh::fromCorners(const Quad& corners, int cells) {
    const auto side = static_cast<float>(cells);
    const Quad square{{{0, 0}, {side, 0}, {side, side}, {0, side}}};
    return fromHomography(cv::getPerspectiveTransform(square.data(), corners.data()), cells);
}

Quad Mesh::corners() const {
    return {at(0, 0), at(0, cells_), at(cells_, cells_), at(cells_, 0)};
}

Quad Mesh::cellCorners(int row, int column) const {
    return {at(row, column), at(row, column + 1), at(row + 1, column + 1), at(row + 1, column)};
}

float Mesh::cellSize() const {
    return std::sqrt(std::abs(signedArea(corners()))) / cells_;
}

bool Mesh::isMirrored() const {
    return signedArea(corners()) < 0;
}

Mesh Mesh::shifted(cv::Point cells) const {
    Mesh moved(cells_);
    for (int row = 0; row < lines(); ++row) {
        for (int column = 0; column < lines(); ++column) {
            moved.at(row, column) = toPicture(cv::Point(column, row) + cells);
        }
    }
    return moved;
}

std::optional<cv::Point> Mesh::cellAt(cv::Point2f pixel) const {
    for (int row = 0; row < cells_; ++row) {
        for (int column = 0; column < cells_; ++column) {
            if (!isGap(row, column, cells_) &&
                cv::pointPolygonTest(cellCorners(row, column), pixel, false) >= 0) {
                return cv::Point(column, row);
            }
        }
    }
    return std::nullopt;
}

float cellsApart(const Mesh& a, const Mesh& b) {
    if (a.cells() != b.cells()) {
        return INFINITY;
    }
    double largest = 0;
    for (std::size_t index = 0; index < a.crossings().size(); ++index) {
        largest = std::max(largest, cv::norm(a.crossings()[index] - b.crossings()[index]));
    }
    return static_cast<float>(largest) / a.cellSize();
}

} // namespace sudokucam::mesh
