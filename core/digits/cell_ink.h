#pragma once

#include <opencv2/core/mat.hpp>

#include <array>
#include <cstdint>

namespace sudokucam::digits {

inline constexpr int kCellPixels = 32; ///< The side of a cell as the readers take it.

/// One cell's ink, row by row: 0 is bare paper, 255 is black.
using CellInk = std::array<std::uint8_t, static_cast<std::size_t>(kCellPixels) * kCellPixels>;

/// How dark each pixel is against the paper around it, for a front view of any number of cells.
/// Shadows and tints count as paper.
cv::Mat1b measureInk(const cv::Mat1b& front);

/// Cuts the cell at `corner` out of measureInk's result, and subtracts the grid lines and the noise floor.
CellInk clearLines(const cv::Mat1b& viewInk, cv::Point corner);

/// The darkest ink in the central square of the cell, which is half its width.
int darkestInMiddle(const CellInk& ink);

} // namespace sudokucam::digits
