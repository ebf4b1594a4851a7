#pragma once

#include "notation/text_item.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace sudokucam::notation {

/// What one line of puzzle text is, as far as that can be told without its neighbours.
struct TextLine {
    enum class Kind {
        empty,
        decoration,     ///< A `#` header, or a separator between rows.
        section,        ///< `[Name]`.
        words,          ///< A title, unless it stands where a row or a puzzle should.
        row,            ///< One row of a grid, perhaps malformed.
        rowOrSeparator, ///< Nine of `-`, `_` or `*`.
        puzzle          ///< 81 cells, perhaps malformed.
    };

    Kind kind = Kind::empty;
    std::string cells;              ///< The cells as written, or a section's name.
    std::optional<TextFault> fault; ///< Why it is not a valid row or puzzle.
    std::int64_t number = 0;
    bool isFromFields = false; ///< A row of a spreadsheet.
    bool mayBeRow = false;     ///< Kind::words, but a spreadsheet row except for a field or two.
};

/// Whether the line is 81 cells and nothing else, as most lines of a long list are. False for a separator of
/// that length.
bool isBarePuzzle(std::string_view text);

/// `text` must have been converted by plainSymbol.
TextLine classifyLine(std::string_view text, std::int64_t number);

/// Checks that `cells` are `count` digits and blanks.
std::optional<TextFault> faultInCells(std::string_view cells, std::size_t count);

/// `cells` must be 81 valid cells.
puzzle::Board boardFromCells(std::string_view cells);

/// The puzzle in 81 cells, or what is wrong with them.
TextItem itemOfPlainCells(std::string_view cells, std::int64_t line);

/// The fault of a row or of words that stand where a whole puzzle should.
TextItem refusedAsPuzzle(const TextLine& line);

} // namespace sudokucam::notation
