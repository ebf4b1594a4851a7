#include "notation/text.h"

#include <algorithm>
#include <utility>

namespace sudokucam::notation {
namespace {

constexpr std::size_t kLongestLine =
    4096; // Characters; only a comment can be longer, and its end is skipped.

bool opensXml(std::string_view start) {
    start.remove_prefix(std::min(start.size(), start.find_first_not_of(" \t")));
    return start == "<?xml" || start == "<opensudoku";
}

auto digitCountOf(const TextLine& line) {
    return std::count_if(line.cells.begin(), line.cells.end(),
                         [](char symbol) { return symbol >= '0' && symbol <= '9'; });
}

} // namespace

std::optional<TextEntry> TextReader::next() {
    std::optional<TextEntry> entry = nextOfLines();
    if (!entry) {
        entry = xml_ ? xml_->next(text_) : finish();
    }
    hasEntry_ = true;
    return entry;
}

std::optional<TextEntry> TextReader::nextOfLines() {
    for (;;) {
        if (!heldLine_ && !gatherer_.isSettled()) {
            heldLine_ = readLine();
        }
        std::optional<TextEntry> entry;
        if (heldLine_ && gather(*heldLine_)) {
            heldLine_.reset();
        } else if (!gatherer_.isEmpty()) {
            entry = takeGathered(heldLine_ && heldLine_->kind == TextLine::Kind::puzzle);
        } else if (heldLine_) {
            entry = interpret(*std::exchange(heldLine_, std::nullopt));
        } else {
            return std::nullopt;
        }
        if (entry) {
            return entry;
        }
    }
}

/// Nothing at the end, and from where XML begins.
std::optional<TextLine> TextReader::readLine() {
    const std::int64_t number = text_.line();
    std::string line;
    while (!xml_) {
        const std::optional<char> symbol = text_.next();
        if (!symbol && (line.empty() || text_.metBinary())) {
            break;
        }
        if (!symbol || symbol == '\n') {
            return classifyLine(line, number);
        }
        if (line.size() < kLongestLine) {
            line += *symbol;
        }
        if ((*symbol == 'l' || *symbol == 'u') && opensXml(line)) {
            xml_.emplace();
        } else if (line.size() < kLongestLine) {
            text_.appendFigures(line);
        }
    }
    return std::nullopt;
}

/// False for a line that ends any grid before it.
bool TextReader::gather(const TextLine& line) {
    using enum TextLine::Kind;
    if (line.kind == decoration || (isInOtherSection_ && line.kind != section)) {
        return true;
    }
    if (line.kind == empty) {
        gatherer_.addEmptyLine();
        return true;
    }
    if (line.kind == row || line.kind == rowOrRule || (line.kind == words && gatherer_.expectsRow())) {
        gatherer_.add(line);
        return true;
    }
    return false;
}

std::optional<TextEntry> TextReader::takeGathered(bool isBeforeList) {
    constexpr int kFewestRowsOfGridInList = 3;
    isInList_ = (isInList_ || isBeforeList) && gatherer_.soundRowCount() < kFewestRowsOfGridInList;
    return isInList_ ? gatherer_.takeLine() : gatherer_.takeGrid();
}

std::optional<TextEntry> TextReader::interpret(const TextLine& line) {
    if (line.kind == TextLine::Kind::section) {
        // After its clues, a SadMan file keeps the player's entries in the same form.
        const bool isPuzzle = line.cells == "Puzzle" || line.cells == "puzzle" || line.cells == "PUZZLE";
        hasPuzzleSection_ |= isPuzzle;
        isInOtherSection_ = hasPuzzleSection_ && !isPuzzle;
        return std::nullopt;
    }
    if (line.kind == TextLine::Kind::words && !isInList_) {
        if (!title_ || digitCountOf(line) > digitCountOf(*title_)) {
            title_ = line;
        }
        return std::nullopt;
    }
    isInList_ = true;
    if (line.kind == TextLine::Kind::words) {
        return refusedAsPuzzle(line);
    }
    return line.fault ? TextEntry{line.number, std::nullopt, *line.fault}
                      : TextEntry{line.number, boardFromCells(line.cells)};
}

std::optional<TextEntry> TextReader::finish() {
    if (std::exchange(isFinished_, true)) {
        return std::nullopt;
    }
    if (text_.metBinary()) {
        return TextEntry{hasEntry_ ? text_.line() : 0, std::nullopt, {TextFault::Kind::binary}};
    }
    if (hasEntry_) {
        return std::nullopt;
    }
    if (!title_ || !title_->fault) {
        return TextEntry{0, std::nullopt, {TextFault::Kind::noPuzzle}};
    }
    title_->fault->isOfTitle = true;
    return TextEntry{title_->number, std::nullopt, *title_->fault};
}

} // namespace sudokucam::notation
