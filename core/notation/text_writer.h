#pragma once

#include "puzzle/layout.h"

namespace sudokucam::notation {

/// Named after their file extensions. TextReader reads each back.
enum class TextFormat {
    sdk, ///< Nine rows, `.` for a blank.
    ss,  ///< Nine rows with lines between the boxes, `.` for a blank.
    sdm  ///< One line, `0` for a blank.
};

std::string toText(const puzzle::Board& board, TextFormat format);

/// The characters of toString in boxed rows; a jigsaw gets only a frame. TextReader reads classic ones back.
std::string toGridText(std::string_view symbols, const puzzle::Layout& layout = puzzle::Layout::classic());

} // namespace sudokucam::notation
