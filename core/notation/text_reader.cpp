#include "notation/text_reader.h"

#include <algorithm>
#include <utility>

namespace sudokucam::notation {
namespace {

auto digitCountOf(const TextLine& line) {
    return std::count_if(line.cells.begin(), line.cells.end(),
                         [](char symbol) { return symbol >= '0' && symbol <= '9'; });
}

} // namespace

std::optional<TextItem> TextReader::next() {
    for (;;) {
        if (!heldLine_ && !gatherer_.isSettled()) {
            heldLine_ = source_();
        }
        std::optional<TextItem> item;
        if (heldLine_ && gather(*heldLine_)) {
            heldLine_.reset();
        } else if (!gatherer_.isEmpty()) {
            item = takeGathered(heldLine_ && heldLine_->kind == TextLine::Kind::puzzle);
        } else if (heldLine_) {
            item = interpret(*std::exchange(heldLine_, std::nullopt));
        } else {
            return std::nullopt;
        }
        if (item) {
            return item;
        }
    }
}

/// False for a line that ends any grid before it.
bool TextReader::gather(const TextLine& line) {
    using enum TextLine::Kind;
    if (line.kind == decoration) {
        return true;
    }
    if (line.kind == empty) {
        gatherer_.addEmptyLine();
        return true;
    }
    if (line.kind == row || line.kind == rowOrSeparator || (line.kind == words && gatherer_.expectsRow())) {
        gatherer_.add(line);
        return true;
    }
    return false;
}

std::optional<TextItem> TextReader::takeGathered(bool isBeforeList) {
    constexpr int kFewestRowsOfGridInList = 3;
    isInList_ = (isInList_ || isBeforeList) && gatherer_.validRowCount() < kFewestRowsOfGridInList;
    std::optional<TextItem> item = isInList_ ? gatherer_.takeLine() : gatherer_.takeGrid();
    if (!item) {
        return item;
    }
    // A row with a word in it is classified as a header or a footer, and an empty row may then have taken its
    // place in the grid. Report the word, rather than accept a shifted grid.
    const auto isBlankRow = [&](int row) {
        return item->board && std::ranges::none_of(item->board->cells(), [&](puzzle::Cell cell) {
                   return cell.row() == row && !item->board.value()[cell].isBlank();
               });
    };
    const auto isRowAt = [](const std::optional<TextLine>& line, std::int64_t number) {
        return line && line->mayBeRow && line->number == number;
    };
    constexpr int kLastRow = puzzle::kClassicSide - 1;
    const bool lacksOneRow = item->fault.kind == TextFault::Kind::rowCount && item->fault.number == kLastRow;
    if (isRowAt(header_, item->line - 1) &&
        (lacksOneRow || (isBlankRow(kLastRow) && digitCountOf(header_.value()) > 0))) {
        return TextItem{item->line - 1, std::nullopt, header_.value().fault.value()};
    }
    if (isRowAt(heldLine_, item->line + kLastRow + 1) && isBlankRow(0) &&
        digitCountOf(heldLine_.value()) > 0) {
        return TextItem{heldLine_.value().number, std::nullopt, heldLine_.value().fault.value()};
    }
    return item;
}

std::optional<TextItem> TextReader::interpret(const TextLine& line) {
    if (line.kind == TextLine::Kind::section) {
        return std::nullopt;
    }
    if (line.kind == TextLine::Kind::words && !isInList_) {
        header_ = line;
        if (!title_ || digitCountOf(line) > digitCountOf(*title_)) {
            title_ = line;
        }
        return std::nullopt;
    }
    isInList_ = true;
    if (line.kind == TextLine::Kind::words) {
        return refusedAsPuzzle(line);
    }
    return line.fault ? TextItem{line.number, std::nullopt, *line.fault}
                      : TextItem{line.number, boardFromCells(line.cells)};
}

TextItem TextReader::faultOfNoPuzzle() const {
    if (!title_ || !title_->fault) {
        return {0, std::nullopt, {TextFault::Kind::noPuzzle}};
    }
    TextItem item{title_->number, std::nullopt, *title_->fault};
    item.fault.isOfTitle = true;
    return item;
}

} // namespace sudokucam::notation
