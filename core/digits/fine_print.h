#pragma once

#include "digits/evidence.h"
#include "mesh/mesh.h"
#include "mesh/pyramid.h"

// Notes, a killer's sums and the thin strokes of handwriting are too fine for the page network, so a second
// CNN reads close-ups of them. Cells are (column, row) of an upright mesh.
namespace sudokucam::digits {

inline constexpr int kLargestSum = 45;

/// The cost of each sum, relative to the likeliest. Element 0 is for a cell without a sum.
using SumCosts = std::array<float, kLargestSum + 1>;
/// The log-odds that each digit is among a cell's notes. Element 0 is for the digit 1.
using NoteOdds = std::array<float, kDigitCount>;

/// The CNN's inputs, normalised so that dark and light ink look alike.
cv::Mat1b closeUpOfSum(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh, cv::Point cell);
cv::Mat1b closeUpOfNotes(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh, cv::Point cell);
cv::Mat1b closeUpOfEntry(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh, cv::Point cell);

/// A sum that is not upright counts as none.
SumCosts readSum(const cv::Mat1b& closeUp);
NoteOdds readNotes(const cv::Mat1b& closeUp);
DigitCosts readEntry(const cv::Mat1b& closeUp);

} // namespace sudokucam::digits
