#pragma once

#include "formats/json_text.h"
#include "notation/text_item.h"

#include <vector>

namespace sudokucam::formats {

inline constexpr int kLongestRecord = 1 << 20; ///< Characters.

/// The puzzles of one JSON text: a record, an array of them, a game of GNOME Sudoku, or a line of `scan
/// --json`, which may have none. Text that is none of those gives the one fault `jsonMalformed`, `tooLong` or
/// `noClues`.
std::vector<notation::TextItem> readJsonRecords(std::string_view text, std::int64_t line);

/// The fields of a game's record.
JsonFields recordFields(const notation::PlayedPuzzle& game);

std::string jsonSuggestedRules(bool suggestsDiagonals);
std::string jsonRegions(const puzzle::Layout& layout);
std::string jsonHas(const puzzle::Layout& layout, puzzle::House::Kind kind);
std::string jsonCages(const puzzle::Layout& layout);
/// An array of cell numbers.
std::string jsonCells(const std::vector<puzzle::Cell>& cells, const puzzle::Layout& layout);
/// An array of [cell number, digit] pairs.
std::string jsonCandidates(const puzzle::Candidates& candidates, const puzzle::Layout& layout);

} // namespace sudokucam::formats
