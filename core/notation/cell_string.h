#pragma once

// Cells as text: one character a cell, row by row, for a puzzle of any size.

#include "notation/text_item.h"

namespace sudokucam::notation {

/// The side of the square that has this many cells.
std::optional<int> sideForCells(std::size_t count);

/// Whether `0` is a symbol in these cells, and not a blank.
bool countsFromZero(std::string_view cells, int side);

/// Letters may be of either case. Nothing for a character that is no symbol of the layout.
std::optional<puzzle::Digit> digitFor(char symbol, const puzzle::Layout& layout);

/// Checks that `cells` has a symbol or a blank for each cell of the layout. `?`, for a hidden cell, counts as
/// a blank.
std::optional<TextFault> faultInCellString(std::string_view cells, const puzzle::Layout& layout);

/// The puzzle with these clues, or the fault of the plan or of the clues.
TextItem itemOfCellString(std::string_view cells, const puzzle::LayoutPlan& plan, std::int64_t line);

/// Reads a line that begins with the cells of a puzzle, valid or not, of a size other than 9x9. Nothing for
/// any other line.
std::optional<TextItem> itemOfOtherSize(std::string_view text, std::int64_t line);

} // namespace sudokucam::notation
