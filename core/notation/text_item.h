#pragma once

#include "notation/progress.h"
#include "puzzle/layout_plan.h"

#include <cstdint>

namespace sudokucam::notation {

/// Why a piece of text is not a puzzle.
struct TextFault {
    enum class Kind {
        oddSymbol,    ///< `number` is its cell, from 1.
        rowLength,    ///< `number` is how many cells there are.
        puzzleLength, ///< `number` is how many cells there are, and `wanted` how many there should be.
        noSquare,     ///< `number` is how many cells there are, which is not a square number.
        rowCount,     ///< `number` is how many rows there are.
        unevenGroups,
        damagedCell,  ///< In a played game. `number` is the cell, from 1.
        badCandidate, ///< A malformed struck candidate in a HoDoKu line.
        badMove,
        laterVersion,
        unknownRules,
        foreignLink,
        gameId, ///< A game ID of Simon Tatham's Solo.
        gameWithoutData,
        xmlWithoutGame,
        xmlCutOff,
        xmlMalformed,
        jsonMalformed, ///< `number` is the offset in the record, from 1.
        tooLong,       ///< `wanted` is the limit, in characters.
        noClues,
        badField, ///< `field` is not of its documented form.
        layout,
        binary,
        noPuzzle,
        unreadable ///< `number` is the system's code for the error.
    };

    Kind kind = Kind::noPuzzle;
    std::int64_t number = 0;
    std::optional<char> symbol{}; ///< The unexpected character, if it is ASCII.
    bool isOfTitle = false;       ///< The text has no puzzle at all, and this line comes nearest to one.
    int wanted = puzzle::kClassicCellCount;
    std::string_view field{}; ///< The JSON key. It points to a string literal.
    puzzle::LayoutFault layout{};
};

/// A puzzle in a text, or what is wrong where one should be.
struct TextItem {
    /// The line of the puzzle's start or of the fault, from 1; 0 for a fault of the whole text.
    std::int64_t line = 0;
    std::optional<puzzle::Board> board;     ///< The clues.
    TextFault fault{};                      ///< When there is no board.
    std::optional<puzzle::Layout> layout{}; ///< Nothing for a 9x9 that states no rules.
    std::optional<Progress> progress{};
    bool areRulesOpen = false; ///< The layout was inferred from the number of cells alone.
    bool isUncertain = false;  ///< The record's status is "uncertain": a scan's clues may be misread.
};

/// For a format that holds a 9x9 and states no rules.
inline TextItem itemOf(const PlayedPuzzle& game, std::int64_t line) {
    return {line, game.clues, {}, std::nullopt, game.progress};
}

} // namespace sudokucam::notation
