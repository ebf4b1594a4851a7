#pragma once

#include "notation/progress.h"
#include "puzzle/layout_plan.h"

#include <cstdint>

namespace sudokucam::notation {

/// Why a piece of text is no puzzle.
struct TextFault {
    enum class Kind {
        oddSymbol,    ///< `number` is its cell, from 1.
        rowLength,    ///< `number` is how many cells there are.
        puzzleLength, ///< The same, and `wanted` how many there should be.
        noSquare,     ///< The same, where any size would do.
        rowCount,     ///< `number` is how many rows there are.
        unevenGroups,
        damagedCell,  ///< Of a played game. `number` is the cell, from 1.
        badCandidate, ///< A struck one, in HoDoKu's line.
        badMove,
        laterVersion,
        unknownRules,
        foreignLink,
        gameId, ///< Of Simon Tatham's Solo.
        gameWithoutData,
        xmlWithoutGame,
        xmlCutOff,
        xmlMalformed,
        jsonMalformed, ///< `number` is the place in the record, from 1.
        tooLong,       ///< `wanted` is the most characters.
        noClues,
        badField, ///< `field` is not of its documented form.
        layout,
        binary,
        noPuzzle,
        unreadable ///< `number` is the system's code for the error.
    };

    Kind kind = Kind::noPuzzle;
    std::int64_t number = 0;
    std::optional<char> symbol{}; ///< The odd one, if it is ASCII.
    bool isOfTitle = false;       ///< The text has no puzzle at all, and this line comes nearest to one.
    int wanted = puzzle::kClassicCellCount;
    std::string_view field{}; ///< Of a JSON record. It is a literal.
    puzzle::LayoutFault layout{};
};

/// A puzzle in a text, or what is wrong where one should be.
struct TextItem {
    /// Of the puzzle's start or of the fault, from 1; 0 for a fault of the whole text.
    std::int64_t line = 0;
    std::optional<puzzle::Board> board;     ///< The clues.
    TextFault fault{};                      ///< When there is no board.
    std::optional<puzzle::Layout> layout{}; ///< Nothing for a 9x9 whose rules are left to the reader.
    std::optional<Progress> progress{};
    bool areRulesOpen = false; ///< Its layout follows from the number of its cells alone.
    bool isUncertain = false;  ///< Its record says so, as that of a scan does whose clues may be misread.
};

/// For a form that holds a 9x9 and states no rules.
inline TextItem itemOf(const PlayedPuzzle& game, std::int64_t line) {
    return {line, game.clues, {}, std::nullopt, game.progress};
}

} // namespace sudokucam::notation
