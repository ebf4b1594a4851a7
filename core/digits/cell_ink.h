#pragma once

#include <opencv2/core/mat.hpp>

#include <array>
#include <cstdint>

namespace sudokucam::digits {

inline constexpr int kCellPixels = 32; ///< The side of a cell as the readers take it.

/// One cell's ink, row by row: 0 is bare paper, 255 is black.
using CellInk = std::array<std::uint8_t, static_cast<std::size_t>(kCellPixels) * kCellPixels>;

/// The diagonals that are drawn through a cell.
struct Strikes {
    bool falling = false;
    bool rising = false;
};

/// How dark each pixel is against the paper around it, for a front view of any number of cells.
/// Shadows and tints count as paper.
cv::Mat1b measureInk(const cv::Mat1b& front);

/// The cell at `corner` of measureInk's result, without lines, creases and the floor that noise leaves.
CellInk clearLines(const cv::Mat1b& viewInk, cv::Point corner, Strikes strikes);

/// Of the middle half of the cell, each way.
int darkestInMiddle(const CellInk& ink);

/// Of all but the rim, where lines leave traces.
int darkestInside(const CellInk& ink);

/// How dark a line through the cell's corners is, 0..255: about 0 where there is none.
int diagonalInk(const CellInk& ink, bool rising);

} // namespace sudokucam::digits
