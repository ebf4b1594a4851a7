#include "notation/string_utils.h"

#include <algorithm>
#include <charconv>

namespace sudokucam::notation {

std::string_view trimmed(std::string_view text, std::string_view padding) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(padding)));
    return text.substr(0, text.find_last_not_of(padding) + 1);
}

Substrings splitAt(std::string_view text, std::string_view separators) {
    Substrings pieces;
    for (std::size_t from = 0; from <= text.size();) {
        const std::size_t to = std::min(text.size(), text.find_first_of(separators, from));
        pieces.push_back(text.substr(from, to - from));
        from = to + 1;
    }
    return pieces;
}

Substrings wordsOf(std::string_view text, std::string_view separators) {
    Substrings words = splitAt(text, separators);
    std::erase(words, std::string_view());
    return words;
}

std::string_view uncommented(std::string_view text) {
    return text.substr(0, text.find('#'));
}

bool consistsOf(std::string_view text, std::string_view symbols) {
    return text.find_first_not_of(symbols) == std::string_view::npos;
}

std::optional<int> numberIn(std::string_view text) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() && number >= 0 ? std::optional(number)
                                                                                   : std::nullopt;
}

} // namespace sudokucam::notation
