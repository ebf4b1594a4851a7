#include "notation/open_sudoku.h"

#include "notation/text_line.h"

#include <algorithm>

namespace sudokucam::notation {
namespace {

constexpr std::size_t kLongestTag = 1 << 16; // Characters; the rest is skipped.

/// From after `<` to before `>`, with spaces for line breaks. Nothing if the text ends first.
std::optional<std::string> readTag(TextDecoder& text) {
    std::string tag;
    char quote = 0;
    int dashes = 0;
    while (const std::optional<char> symbol = text.next()) {
        const bool isComment = tag.starts_with("!--");
        if (symbol == '>' && (isComment ? dashes >= 2 : quote == 0)) {
            return tag;
        }
        dashes = symbol == '-' ? std::min(dashes + 1, 2) : 0;
        if (symbol == quote) {
            quote = 0;
        } else if (quote == 0 && (*symbol == '"' || *symbol == '\'')) {
            quote = *symbol;
        }
        if (tag.size() < kLongestTag) {
            tag += *symbol < ' ' ? ' ' : *symbol;
        }
    }
    return std::nullopt;
}

std::optional<std::string_view> attributeOf(std::string_view tag, std::string_view name) {
    for (std::size_t open = tag.find_first_of("\"'"); open != std::string_view::npos;
         open = tag.find_first_of("\"'")) {
        const std::size_t close = tag.find(tag[open], open + 1);
        if (close == std::string_view::npos) {
            break;
        }
        const std::string_view before = tag.substr(0, tag.find_last_not_of(" =", open - 1) + 1);
        if (before.substr(before.rfind(' ') + 1) == name) {
            return tag.substr(open + 1, close - open - 1);
        }
        tag.remove_prefix(close + 1);
    }
    return std::nullopt;
}

TextEntry entryOfGame(std::string_view tag, std::int64_t line) {
    const std::optional<std::string_view> cells = attributeOf(tag, "data");
    if (!cells) {
        return {line, std::nullopt, {TextFault::Kind::gameWithoutData}};
    }
    const std::optional<TextFault> fault = faultInCells(*cells, puzzle::kClassicCellCount);
    return fault ? TextEntry{line, std::nullopt, *fault} : TextEntry{line, boardFromCells(*cells)};
}

} // namespace

std::optional<TextEntry> OpenSudokuReader::next(TextDecoder& text) {
    while (!isFinished_) {
        const std::optional<char> symbol = text.next();
        if (symbol && symbol != '<') {
            continue;
        }
        const std::int64_t line = text.line();
        const std::optional<std::string> tag = symbol ? readTag(text) : std::nullopt;
        isFinished_ = !tag || tag->starts_with("/opensudoku");
        if (isFinished_ && !hasSeenGame_) {
            return TextEntry{line, std::nullopt, {TextFault::Kind::xmlWithoutGame}};
        }
        if (!tag) {
            return TextEntry{line, std::nullopt, {TextFault::Kind::xmlCutOff}};
        }
        if (tag->substr(0, tag->find_first_of(" /")) == "game") {
            hasSeenGame_ = true;
            return entryOfGame(*tag, line);
        }
    }
    return std::nullopt;
}

} // namespace sudokucam::notation
