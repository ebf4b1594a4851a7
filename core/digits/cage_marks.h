#pragma once

#include "mesh/mesh_fit.h"
#include "mesh/pyramid.h"

// A killer's marks, each read by a convolutional network. Cells are (column, row).
namespace sudokucam::digits {

inline constexpr int kSumPixels = 48;
inline constexpr int kBorderPixels = 32;
inline constexpr int kLargestSum = 45;

/// For no sum at 0, and for each at its value: nats behind the likeliest.
using SumCosts = std::array<float, kLargestSum + 1>;

/// The cell's top left corner.
cv::Mat1b closeUpOfSum(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh, cv::Point cell);
/// A sum that is not upright counts as none.
SumCosts readSum(const cv::Mat1b& corner);

/// The line after the cell on that axis, running down the middle.
cv::Mat1b closeUpOfBorder(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh, cv::Point cell,
                          mesh::Axis axis);
/// Nats for a cage's outline running beside it.
float readBorder(const cv::Mat1b& line);

} // namespace sudokucam::digits
