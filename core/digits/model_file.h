#pragma once

#include "digits/readers.h"

#include <string_view>

/// A model file is a sequence of matrices. Each is its row count, its column count and its elements row by
/// row, all as little-endian 32-bit floats. Decoding throws std::runtime_error if the bytes run out.
namespace sudokucam::digits {

/// Removes the first matrix from the bytes.
cv::Mat1f takeMatrix(std::string_view& bytes);
Templates decodeTemplates(std::string_view bytes);
Network decodeNetwork(std::string_view bytes);
ShapeModel decodeShapeModel(std::string_view bytes);

} // namespace sudokucam::digits
