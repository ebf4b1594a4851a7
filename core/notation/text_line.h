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
        decoration, ///< A `#` header, or a rule between rows.
        section,    ///< `[Name]`.
        words,      ///< A title, unless it stands where a row or a puzzle should.
        row,        ///< One row of a grid, or an attempt at one.
        rowOrRule,  ///< Nine of `-`, `_` or `*`.
        puzzle      ///< 81 cells, or an attempt at them.
    };

    Kind kind = Kind::empty;
    std::string cells;              ///< As written; a section's name.
    std::optional<TextFault> fault; ///< Why it is no row or puzzle.
    std::int64_t number = 0;
    bool isFromFields = false; ///< A row of a spreadsheet.
    bool mayBeRow = false;     ///< Words that are such a row but for a field or two.
};

/// 81 cells and nothing else, as most lines of a long list are. A rule of that length is not one.
bool isBarePuzzle(std::string_view text);

/// `text` is in plain symbols.
TextLine classifyLine(std::string_view text, std::int64_t number);

/// Why `cells` are not `count` digits and blanks.
std::optional<TextFault> faultInCells(std::string_view cells, std::size_t count);

/// From 81 cells without a fault.
puzzle::Board boardFromCells(std::string_view cells);

/// The puzzle in 81 cells, or what is wrong with them.
TextItem itemOfPlainCells(std::string_view cells, std::int64_t line);

/// The fault of a row or of words that stand where a whole puzzle should.
TextItem refusedAsPuzzle(const TextLine& line);

} // namespace sudokucam::notation
