#pragma once

#include "digits/evidence.h"
#include "mesh/mesh.h"
#include "mesh/pyramid.h"

// Notes and a killer's sums are too small for the page network, and have a closer one of their own. Cells are
// (column, row) of an upright mesh.
namespace sudokucam::digits {

inline constexpr int kLargestSum = 45;

/// For no sum at 0, and for each at its value: nats behind the likeliest.
using SumCosts = std::array<float, kLargestSum + 1>;
/// For the digits 1 to 9, at 0 to 8: nats for its being among a cell's notes.
using NoteOdds = std::array<float, kDigitCount>;

/// The network's inputs, evened out whether the ink is dark or light.
cv::Mat1b closeUpOfSum(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh, cv::Point cell);
cv::Mat1b closeUpOfNotes(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh, cv::Point cell);

/// A sum that is not upright counts as none.
SumCosts readSum(const cv::Mat1b& closeUp);
NoteOdds readNotes(const cv::Mat1b& closeUp);

} // namespace sudokucam::digits
