#pragma once

#include <opencv2/core/matx.hpp>
#include <opencv2/core/types.hpp>

#include <array>
#include <optional>

namespace sudokucam::mesh {

inline constexpr int kCells = 9;  ///< Cells along a side.
inline constexpr int kLines = 10; ///< Lines along a side.
inline constexpr int kCrossings = kLines * kLines;

inline bool isThickLine(int line) {
    return line % 3 == 0;
}

/// Top-left, top-right, bottom-right, bottom-left.
using Quad = std::array<cv::Point2f, 4>;

/// Where the 100 crossings of a grid lie in a picture. Pixel centres have whole coordinates.
/// Grid coordinates count cells: (0, 0) is the first crossing, (9, 9) the last, x runs along a row.
class Mesh {
public:
    Mesh() = default;

    /// The flat grid that `gridToPicture` maps out.
    static Mesh fromHomography(const cv::Matx33d& gridToPicture);
    static Mesh fromCorners(const Quad& corners);

    cv::Point2f& at(int row, int column) { return crossings_[row * kLines + column]; }
    [[nodiscard]] cv::Point2f at(int row, int column) const { return crossings_[row * kLines + column]; }

    /// Row by row.
    std::array<cv::Point2f, kCrossings>& crossings() { return crossings_; }
    [[nodiscard]] const std::array<cv::Point2f, kCrossings>& crossings() const { return crossings_; }

    /// Grid coordinates to pixels. Beyond the grid it continues the outermost cells.
    [[nodiscard]] cv::Point2f toPicture(cv::Point2f gridPoint) const;

    [[nodiscard]] Quad corners() const;
    [[nodiscard]] Quad cellCorners(int row, int column) const;
    [[nodiscard]] cv::Point2f centre() const { return toPicture({kCells / 2.F, kCells / 2.F}); }

    /// The side, in pixels, of a square with the area of the mean cell.
    [[nodiscard]] float cellSize() const;

    /// Whether the grid's axes turn the other way from the picture's.
    [[nodiscard]] bool isMirrored() const;

    /// The mesh that begins at grid coordinates `cells` of this one.
    [[nodiscard]] Mesh shifted(cv::Point cells) const;

    /// The cell under a pixel, as (column, row).
    [[nodiscard]] std::optional<cv::Point> cellAt(cv::Point2f pixel) const;

private:
    std::array<cv::Point2f, kCrossings> crossings_{};
};

/// The largest distance between the same crossing of two meshes, in cells of the first.
float cellsApart(const Mesh& a, const Mesh& b);

} // namespace sudokucam::mesh
