#pragma once

#include "puzzle/board.h"

#include <cstdint>
#include <optional>

namespace sudokucam::notation {

/// Why a piece of text is no puzzle.
struct TextFault {
    enum class Kind {
        oddSymbol,    ///< `number` is its cell, from 1.
        rowLength,    ///< `number` is how many cells there are.
        puzzleLength, ///< The same.
        rowCount,     ///< `number` is how many rows there are.
        unevenGroups,
        gameWithoutData,
        xmlWithoutGame,
        xmlCutOff,
        binary,
        noPuzzle,
        unreadable ///< `number` is the system's code for the error.
    };

    Kind kind = Kind::noPuzzle;
    std::int64_t number = 0;
    std::optional<char> symbol{}; ///< The odd one, if it is ASCII.
    bool isOfTitle = false;       ///< The text has no puzzle at all, and this line comes nearest to one.
};

/// A puzzle in a text, or what is wrong where one should be.
struct TextEntry {
    /// Of the puzzle's start or of the fault, from 1; 0 for a fault of the whole text.
    std::int64_t line = 0;
    std::optional<puzzle::Board> board;
    TextFault fault{}; ///< When there is no board.
};

} // namespace sudokucam::notation
