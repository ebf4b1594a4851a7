#pragma once

#include "notation/text_item.h"

#include <vector>

namespace sudokucam::formats {

inline constexpr int kLongestRecord = 1 << 20; ///< Characters.

/// The puzzles of one JSON text: a record, an array of them, or a line of `scan --json`, which may have none.
/// Text that is none of those gives the one fault `jsonMalformed`, `jsonTooLong` or `noClues`.
std::vector<notation::TextItem> readJsonRecords(std::string_view text, std::int64_t line);

} // namespace sudokucam::formats
