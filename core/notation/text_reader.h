#pragma once

#include "notation/text_grid.h"
#include "notation/text_item.h"
#include "notation/text_line.h"

#include <functional>

namespace sudokucam::notation {

/// Parses classic puzzles from lines: lists, grids and spreadsheets, with their titles. It uses constant
/// memory.
class TextReader {
public:
    /// Returns nothing at the end of the text, or where another format interrupts it.
    using LineSource = std::function<std::optional<TextLine>()>;

    explicit TextReader(LineSource source) : source_(std::move(source)) {}

    /// Nothing once the source returns nothing and all earlier items are returned. Reading continues after a
    /// fault.
    std::optional<TextItem> next();

    /// The fault to report for a text that gave no item at all.
    [[nodiscard]] TextItem faultOfNoPuzzle() const;

private:
    bool gather(const TextLine& line);
    std::optional<TextItem> takeGathered(bool isBeforeList);
    std::optional<TextItem> interpret(const TextLine& line);

    LineSource source_;
    GridGatherer gatherer_;
    std::optional<TextLine> heldLine_; ///< Read, but waiting for the rows before it to be taken.
    std::optional<TextLine> title_;    ///< The title most like a puzzle, reported if there is no puzzle.
    std::optional<TextLine> header_;   ///< The latest line of words, which may be a damaged first row.
    bool isInList_ = false;
};

} // namespace sudokucam::notation
