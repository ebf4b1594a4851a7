#include "formats/puzzle_reader.h"

#include "formats/json_records.h"
#include "notation/cell_string.h"

#include <QRegularExpression>

#include <utility>

namespace sudokucam::formats {
namespace {

using notation::TextFault;
using notation::TextItem;

/// Its first characters other than spaces, of which two tell JSON.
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

/// Other programs' JSON holds 81 cells under other names, and is read as any line with a puzzle in it is.
bool namesOurFields(const std::string& text) {
    static const QRegularExpression field(R"x("(clues|mesh)"\s*:|^\s*\{\s*"source".*"(puzzles|error)")x");
    return matches(text, field);
}

/// Then its cells must never pass for a classic puzzle.
bool namesOtherRules(const std::string& text) {
    static const QRegularExpression rules(
        R"x(rules["']\s*:\s*["'](jigsaw|windoku|killer|samurai)|["'](cages|regions)["']\s*:)x");
    return matches(text, rules);
}

} // namespace

PuzzleReader::PuzzleReader(std::istream& bytes, Sizes sizes)
    : input_(bytes), sizes_(sizes), plain_([this] { return nextPlainLine(); }) {}

std::optional<TextItem> PuzzleReader::next() {
    std::optional<TextItem> item = plain_.next();
    if (!item && !ready_.empty()) {
        item = std::move(ready_.front());
        ready_.pop_front();
    } else if (!item) {
        item = xml_ ? xml_->next(input_) : finish();
    }
    hasItem_ = true;
    return item;
}

/// Nothing at the end, and from where XML begins. Of a line too long for any form, the end is skipped.
std::optional<PuzzleReader::Line> PuzzleReader::readLine() {
    Line line{{}, input_.line()};
    while (!xml_) {
        const std::string_view piece = input_.nextPiece();
        if (piece.empty()) {
            return line.text.empty() || input_.metBinary() ? std::nullopt : std::optional(std::move(line));
        }
        const bool isFirstPiece = line.text.empty();
        if (isFirstPiece && OpenSudokuReader::begins(piece)) {
            xml_.emplace(piece, line.number);
            break;
        }
        if (line.text.size() <= kLongestRecord) {
            line.text += piece.substr(0, piece.find('\n'));
        }
        if (piece.ends_with('\n')) {
            return line;
        }
    }
    return std::nullopt;
}

std::optional<PuzzleReader::Line> PuzzleReader::takeLine() {
    if (putBack_.empty()) {
        return readLine();
    }
    Line line = std::move(putBack_.front());
    putBack_.pop_front();
    return line;
}

/// Nothing from a line in another form until its items have been taken.
std::optional<notation::TextLine> PuzzleReader::nextPlainLine() {
    while (ready_.empty()) {
        const std::optional<Line> line = takeLine();
        if (!line) {
            break;
        }
        const std::string opening = openingOf(line->text);
        if ((opening == "{" || opening == "{\"" || opening == "[{" ||
             (!opening.starts_with('#') && namesOtherRules(line->text))) &&
            takeAsJson(*line)) {
            continue;
        }
        if (auto item =
                sizes_ == Sizes::any ? notation::itemOfOtherSize(line->text, line->number) : std::nullopt) {
            ready_.push_back(std::move(*item));
            break;
        }
        return notation::classifyLine(line->text, line->number);
    }
    return std::nullopt;
}

/// As far as the braces close. A record that is cut off ends where the next begins a line.
std::vector<PuzzleReader::Line> PuzzleReader::linesOfRecord(const Line& first) {
    std::vector<Line> lines{first};
    const auto opened = [](const Line& line) {
        return std::ranges::count(line.text, '{') - std::ranges::count(line.text, '}');
    };
    std::size_t length = first.text.size();
    for (auto depth = opened(first); depth > 0 && length <= kLongestRecord; depth += opened(lines.back())) {
        std::optional<Line> line = takeLine();
        if (!line) {
            break;
        }
        const bool isInArray = lines.back().text.ends_with(',') || lines.back().text.ends_with('[');
        if (line->text.starts_with('{') && !isInArray) {
            putBack_.push_front(std::move(*line));
            break;
        }
        length += line->text.size() + 1;
        lines.push_back(std::move(*line));
    }
    return lines;
}

bool PuzzleReader::takeAsJson(const Line& first) {
    const std::vector<Line> lines = linesOfRecord(first);
    std::string text;
    for (const Line& line : lines) {
        text += line.text + ' ';
    }
    if (!namesOurFields(text) && !namesOtherRules(text)) {
        putBack_.insert(putBack_.begin(), lines.begin() + 1, lines.end());
        return false;
    }
    // In a list, a record may have a comma after it, and the first and the last a bracket of the list's.
    text.erase(text.find_last_not_of(",] \t") + 1);
    const bool isList = openingOf(text).starts_with('[');
    const std::vector<TextItem> items = readJsonRecords(isList ? text + ']' : text, first.number);
    ready_.assign(items.begin(), items.end());
    return true;
}

std::optional<TextItem> PuzzleReader::finish() {
    if (std::exchange(isFinished_, true)) {
        return std::nullopt;
    }
    if (input_.metBinary()) {
        return TextItem{hasItem_ ? input_.line() : 0, std::nullopt, {TextFault::Kind::binary}};
    }
    return hasItem_ ? std::nullopt : std::optional(plain_.faultOfNoPuzzle());
}

} // namespace sudokucam::formats
