#pragma once

#include "digits/evidence.h"
#include "mesh/mesh.h"
#include "mesh/pyramid.h"

namespace sudokucam::digits {

inline constexpr int kNotePixels = 48; ///< The side of a cell whose notes are read; they are small.

/// For the digits 1 to 9, at 0 to 8: nats for its being among a cell's notes.
using NoteOdds = std::array<float, kDigitCount>;

/// The network's input: one cell of an upright mesh.
cv::Mat1b closeUpOfNotes(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh, cv::Point cell);

NoteOdds readNotes(const cv::Mat1b& cellCloseUp);

} // namespace sudokucam::digits
