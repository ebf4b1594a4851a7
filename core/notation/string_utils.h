#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace sudokucam::notation {

inline constexpr std::string_view kSpaces = " \t";

std::string_view trimmed(std::string_view text, std::string_view padding = kSpaces);

using Substrings = std::vector<std::string_view>;

/// Keeps empty pieces.
Substrings splitAt(std::string_view text, std::string_view separators);
/// Drops empty pieces.
Substrings wordsOf(std::string_view text, std::string_view separators = kSpaces);

/// The text before the first `#`.
std::string_view uncommented(std::string_view text);

bool consistsOf(std::string_view text, std::string_view symbols);

/// Nothing unless the text is all decimal digits and fits in an int.
std::optional<int> numberIn(std::string_view text);

} // namespace sudokucam::notation
