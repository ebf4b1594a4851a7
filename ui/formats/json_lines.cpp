#include "formats/json_lines.h"

#include "formats/json_records.h"

#include <QRegularExpression>

namespace sudokucam::formats {
namespace {

/// The line's first two characters other than spaces, which are enough to recognise JSON.
std::string openingOf(std::string_view line) {
    std::string opening;
    for (std::size_t at = 0; at < line.size() && opening.size() < 2; ++at) {
        if (line[at] != ' ' && line[at] != '\t') {
            opening += line[at];
        }
    }
    return opening;
}

bool matches(const std::string& text, const QRegularExpression& pattern) {
    return text.find_first_of("\"'") != std::string::npos &&
           QString::fromLatin1(text.c_str()).contains(pattern);
}

/// Whether the text has a key that we read. Other programs' JSON holds 81 cells under other keys, and is read
/// as plain text.
bool namesOurFields(const std::string& text) {
    static const QRegularExpression field(
        R"x("(clues|mesh|earmarks)"\s*:\s*[^\d\s]|^\s*\{\s*"source".*"(puzzles|error)")x");
    return matches(text, field);
}

/// Whether the text names variant rules. If so, its cells must never be read as a classic puzzle.
bool namesOtherRules(const std::string& text) {
    static const QRegularExpression rules(
        R"x(rules["']\s*:\s*["'](jigsaw|windoku|killer|samurai)|["'](cages|regions)["']\s*:)x");
    return matches(text, rules);
}

/// Counts lines until the braces balance. A truncated record ends before the next line that starts a record.
std::size_t countLinesOfRecord(notation::Lines& lines) {
    std::size_t length = 0;
    std::ptrdiff_t depth = 0;
    for (std::size_t count = 1;; ++count) {
        const std::string& text = lines.ahead(count - 1)->text;
        length += text.size() + 1;
        depth += std::ranges::count(text, '{') - std::ranges::count(text, '}');
        if (depth <= 0 || length > kLongestRecord || lines.ahead(count) == nullptr ||
            (lines.ahead(count)->text.starts_with('{') && !text.ends_with(',') && !text.ends_with('['))) {
            return count;
        }
    }
}

} // namespace

std::optional<std::vector<notation::TextItem>> readJsonLines(notation::Lines& lines) {
    const std::string opening = openingOf(lines.ahead()->text);
    if (opening != "{" && opening != "{\"" && opening != "[{" &&
        (opening.starts_with('#') || !namesOtherRules(lines.ahead()->text))) {
        return std::nullopt;
    }
    const std::size_t count = countLinesOfRecord(lines);
    std::string text;
    for (std::size_t index = 0; index < count; ++index) {
        text += lines.ahead(index)->text + ' ';
    }
    if (!namesOurFields(text) && !namesOtherRules(text)) {
        return std::nullopt;
    }
    // In a JSON array, a record may be followed by a comma, and the first and last carry the array's
    // brackets.
    text.erase(text.find_last_not_of(",] \t") + 1);
    const std::int64_t line = lines.ahead()->number;
    lines.drop(count);
    return readJsonRecords(opening.starts_with('[') ? text + ']' : text, line);
}

} // namespace sudokucam::formats
