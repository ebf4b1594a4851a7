#include "formats/puzzle_reader.h"

#include "formats/format_table.h"
#include "formats/json_records.h"
#include "notation/cell_string.h"

#include <utility>

namespace sudokucam::formats {
namespace {

using notation::Line;
using notation::TextFault;
using notation::TextItem;

/// Forum posts have [code] tags on the same line as the puzzle.
Line withoutCodeTags(Line line) {
    for (const std::string_view tag : {"[code]", "[CODE]", "[/code]", "[/CODE]"}) {
        if (const std::size_t at = line.text.find(tag); at != std::string::npos) {
            line.text.erase(at, tag.size());
        }
    }
    return line;
}

} // namespace

PuzzleReader::PuzzleReader(std::istream& bytes, Sizes sizes)
    : input_(bytes), sizes_(sizes), lines_([this] { return readLine(); }),
      plain_([this] { return nextPlainLine(); }) {}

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

/// Nothing at the end of the input, or once XML has begun. A line too long for any format is truncated.
std::optional<Line> PuzzleReader::readLine() {
    Line line{{}, input_.line()};
    while (!xml_) {
        const std::string_view chunk = input_.nextChunk();
        if (chunk.empty()) {
            return line.text.empty() || input_.hasBinary() ? std::nullopt
                                                           : std::optional(withoutCodeTags(std::move(line)));
        }
        const bool isFirstChunk = line.text.empty();
        if (isFirstChunk && XmlGames::begins(chunk)) {
            xml_.emplace(chunk, line.number);
            break;
        }
        if (line.text.size() <= kLongestRecord) {
            line.text += chunk.substr(0, chunk.find('\n'));
        }
        if (chunk.ends_with('\n')) {
            return withoutCodeTags(std::move(line));
        }
    }
    return std::nullopt;
}

bool PuzzleReader::takeOtherFormat() {
    const bool isObject = lines_.ahead()->text.starts_with('{') && lines_.ahead()->text.ends_with('}');
    for (const Format& format : allFormats()) {
        if (std::optional<Items> items = format.read != nullptr ? format.read(lines_) : std::nullopt) {
            std::ranges::move(*items, std::back_inserter(ready_));
            hasRecord_ |= isObject;
            return true;
        }
    }
    const Line& line = *lines_.ahead();
    // An unknown JSON object may be another program's heading. But after one of our records it is reported,
    // since skipping it would misalign the results with the input.
    if (isObject && hasRecord_ &&
        notation::classifyLine(line.text, line.number).kind != notation::TextLine::Kind::puzzle) {
        ready_.push_back({line.number, std::nullopt, {TextFault::Kind::noClues}});
        lines_.drop();
    } else if (auto item =
                   sizes_ == Sizes::any ? notation::itemOfOtherSize(line.text, line.number) : std::nullopt) {
        ready_.push_back(std::move(*item));
        lines_.drop();
    }
    return !ready_.empty();
}

/// Returns nothing while items from another format are waiting in `ready_`.
std::optional<notation::TextLine> PuzzleReader::nextPlainLine() {
    while (ready_.empty() && lines_.ahead() != nullptr) {
        const Line& line = *lines_.ahead();
        // Most lines of a long list are plain puzzles, and trying each format would cost as much as solving.
        if (lines_.isAtPlainLine() || notation::isBarePuzzle(line.text) || !takeOtherFormat()) {
            notation::TextLine plain = notation::classifyLine(line.text, line.number);
            lines_.drop();
            return plain;
        }
    }
    return std::nullopt;
}

std::optional<TextItem> PuzzleReader::finish() {
    if (std::exchange(isFinished_, true)) {
        return std::nullopt;
    }
    if (input_.hasBinary()) {
        return TextItem{hasItem_ ? input_.line() : 0, std::nullopt, {TextFault::Kind::binary}};
    }
    return hasItem_ ? std::nullopt : std::optional(plain_.faultOfNoPuzzle());
}

} // namespace sudokucam::formats
