#pragma once

#include "puzzle/board.h"

#include <cstdint>
#include <optional>
#include <string>

namespace sudokucam::puzzle {

/// A puzzle in a text, or what is wrong where one should be.
struct TextEntry {
    std::int64_t line =
        0; ///< Of the puzzle's start or of the fault, from 1; 0 for a fault of the whole text.
    std::optional<Board> board;
    std::string fault; ///< When there is no board: "the row has 8 cells, not 9".
};

} // namespace sudokucam::puzzle
