#pragma once

#include "notation/lines.h"
#include "notation/text_item.h"

namespace sudokucam::notation {

/// Nine rows of nine groups of digits, as a pencil-mark grid has them, with any rules and frame.
struct GroupGrid {
    puzzle::Candidates groups;
    puzzle::PerCell<bool> isEntry; ///< SudoCue puts `u` before one.
    bool hasMarks = false;         ///< Or it may as well be a plain grid.
    bool isFramed = false;         ///< As Simple Sudoku and HoDoKu do it.
    std::size_t end = 0;           ///< Lines ahead.
    std::optional<TextItem> fault; ///< Only if it has marks.

    /// The groups of one digit.
    [[nodiscard]] puzzle::Board loneDigits() const;
};

/// The one that begins so many lines ahead. It takes no line.
std::optional<GroupGrid> groupGridAt(Lines& lines, std::size_t start);

/// In HoDoKu's frame, with a full stop for an empty group.
std::string toGroupGrid(const puzzle::Candidates& groups);

} // namespace sudokucam::notation
