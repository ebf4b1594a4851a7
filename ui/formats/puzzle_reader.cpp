#include "formats/puzzle_reader.h"

#include "formats/json_records.h"
#include "notation/cell_string.h"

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

/// Other programs' JSON holds 81 cells under other names, and is read as any line with a puzzle in it is.
bool areForeign(const std::vector<TextItem>& items) {
    return !items.empty() && !items.front().board && items.front().fault.kind == TextFault::Kind::noClues;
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

/// Nothing from a line in another form until its items have been taken.
std::optional<notation::TextLine> PuzzleReader::nextPlainLine() {
    while (ready_.empty()) {
        const bool isFresh = putBack_.empty();
        const std::optional<Line> line = isFresh ? readLine() : std::move(putBack_.front());
        if (!line) {
            break;
        }
        if (!isFresh) {
            putBack_.pop_front();
        }
        const std::string opening = openingOf(line->text);
        if ((opening == "{" && isFresh && takeAsIndentedJson(*line)) ||
            ((opening == "{\"" || opening == "{}" || opening == "[{") && takeAsJson(*line))) {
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

bool PuzzleReader::takeAsJson(const Line& line) {
    // Records in a list of their own lines end in commas.
    const std::vector<TextItem> items = readJsonRecords(
        std::string_view(line.text).substr(0, line.text.find_last_not_of(", \t") + 1), line.number);
    if (areForeign(items) &&
        notation::classifyLine(line.text, line.number).kind == notation::TextLine::Kind::puzzle) {
        return false;
    }
    ready_.assign(items.begin(), items.end());
    return true;
}

/// A record spread over lines must not lose its regions or its cages, and so pass for a classic puzzle.
bool PuzzleReader::takeAsIndentedJson(const Line& opening) {
    const std::string closing = opening.text.substr(0, opening.text.find('{')) + '}';
    std::string text = opening.text;
    while (text.size() <= kLongestRecord) {
        const std::optional<Line> line = readLine();
        if (!line) {
            break;
        }
        putBack_.push_back(*line);
        text += ' ' + (line->text.starts_with(closing) ? closing : line->text);
        if (line->text.starts_with(closing)) {
            break;
        }
    }
    const std::vector<TextItem> items = readJsonRecords(text, opening.number);
    if (areForeign(items) || text.find("\"clues\"") == std::string::npos) {
        return false;
    }
    putBack_.clear();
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
