#pragma once

#include "notation/lines.h"
#include "notation/text_item.h"

namespace sudokucam::notation {

/// Nine rows of nine groups of digits, as in a pencil-mark grid, with optional separators and frame.
struct GroupGrid {
    puzzle::Candidates groups;
    puzzle::PerCell<bool> isEntry; ///< SudoCue writes `u` before an entry.
    bool hasMarks = false;         ///< If false, it could also be a plain grid.
    bool isFramed = false;         ///< In the style of Simple Sudoku or HoDoKu.
    std::size_t end = 0;           ///< The look-ahead offset of the line after the grid.
    std::optional<TextItem> fault; ///< Set only if hasMarks.

    /// The board of those groups that have exactly one digit.
    [[nodiscard]] puzzle::Board loneDigits() const;
};

/// The grid that begins `start` lines ahead. No line is consumed.
std::optional<GroupGrid> groupGridAt(Lines& lines, std::size_t start);

/// In HoDoKu's frame, with a full stop for an empty group.
std::string toGroupGrid(const puzzle::Candidates& groups);

} // namespace sudokucam::notation
