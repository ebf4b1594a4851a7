#pragma once

#include "digits/readers.h"

#include <string>

/// In the format of digits/model_file.h.
namespace sudokucam::train {

std::string encode(const digits::Templates& templates);
std::string encode(const digits::Network& network);
std::string encode(const digits::ShapeModel& model);

} // namespace sudokucam::train
