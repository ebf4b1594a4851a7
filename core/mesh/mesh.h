#pragma once

#include "mesh/sizes.h"

#include <opencv2/core/matx.hpp>
#include <opencv2/core/types.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

namespace sudokucam::mesh {

/// Top-left, top-right, bottom-right, bottom-left.
using Quad = std::array<cv::Point2f, 4>;

/// Where the crossings of a grid lie in a picture. Pixel centres have whole coordinates.
/// Grid coordinates count cells: (0, 0) is the first crossing, and x runs along a row.
class Mesh {
public:
    Mesh() : Mesh(kUsualCells) {}
    explicit Mesh(int cells) : cells_(cells), crossings_(static_cast<std::size_t>(lines()) * lines()) {}

    /// A flat grid, projected into the picture by `gridToPicture`.
    static Mesh fromHomography(const cv::Matx33d& gridToPicture, int cells = kUsualCells);
    static Mesh fromCorners(const Quad& corners, int cells = kUsualCells);

    // The number of cells, and of lines, along one side.
    [[nodiscard]] int cells() const { return cells_; }
    [[nodiscard]] int lines() const { return cells_ + 1; }

    cv::Point2f& at(int row, int column) { return crossings_[row * lines() + column]; }
    [[nodiscard]] cv::Point2f at(int row, int column) const { return crossings_[row * lines() + column]; }

    /// Row by row.
    std::vector<cv::Point2f>& crossings() { return crossings_; }
    [[nodiscard]] const std::vector<cv::Point2f>& crossings() const { return crossings_; }

    /// Grid coordinates to pixels. Points beyond the grid are extrapolated from the outermost cells.
    [[nodiscard]] cv::Point2f toPicture(cv::Point2f gridPoint) const;

    [[nodiscard]] Quad corners() const;
    [[nodiscard]] Quad cellCorners(int row, int column) const;
    [[nodiscard]] cv::Point2f centre() const { return toPicture(cv::Point2f(cells_, cells_) / 2); }

    /// The side, in pixels, of a square with the area of the mean cell.
    [[nodiscard]] float cellSize() const;

    /// Whether the grid's axes have the opposite handedness to the picture's.
    [[nodiscard]] bool isMirrored() const;

    /// The mesh moved by whole cells: its origin is at grid coordinates `cells` of this one.
    [[nodiscard]] Mesh shifted(cv::Point cells) const;

    /// The cell under a pixel, as (column, row).
    [[nodiscard]] std::optional<cv::Point> cellAt(cv::Point2f pixel) const;

private:
    int cells_;
    std::vector<cv::Point2f> crossings_;
};

inline cv::Point2f Mesh::toPicture(cv::Point2f gridPoint) const {
    const int column = std::clamp(cvFloor(gridPoint.x), 0, cells_ - 1);
    const int row = std::clamp(cvFloor(gridPoint.y), 0, cells_ - 1);
    const float across = gridPoint.x - column;
    const float down = gridPoint.y - row;
    const cv::Point2f top = at(row, column) * (1 - across) + at(row, column + 1) * across;
    const cv::Point2f bottom = at(row + 1, column) * (1 - across) + at(row + 1, column + 1) * across;
    return top * (1 - down) + bottom * down;
}

/// The largest distance between the same crossing of two meshes, in cells of the first. Infinite if their
/// sizes differ.
float cellsApart(const Mesh& a, const Mesh& b);

} // namespace sudokucam::mesh
