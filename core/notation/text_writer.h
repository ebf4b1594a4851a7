#pragma once

#include "puzzle/layout.h"

namespace sudokucam::notation {

/// Named as their files end. TextReader reads each back.
enum class TextFormat {
    sdk, ///< Nine rows, `.` for a blank.
    ss,  ///< The same, ruled into boxes.
    sdm  ///< One line, `0` for a blank.
};

std::string toText(const puzzle::Board& board, TextFormat format);

/// 81 characters, as from toString, in nine boxed rows. TextReader reads them back.
std::string toGridText(std::string_view symbols);

} // namespace sudokucam::notation
