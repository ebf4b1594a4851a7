#pragma once

#include "notation/text_grid.h"
#include "notation/text_item.h"
#include "notation/text_line.h"

#include <functional>

namespace sudokucam::notation {

/// Makes classic puzzles of lines: lists, grids and spreadsheets, with their titles. Its memory is constant.
class TextReader {
public:
    /// Gives nothing where the plain text ends, for good or for a while.
    using LineSource = std::function<std::optional<TextLine>()>;

    explicit TextReader(LineSource source) : source_(std::move(source)) {}

    /// Nothing once the source gives nothing, and all before that is told. A fault does not end the reading.
    std::optional<TextItem> next();

    /// What to say of a text that has given no item at all.
    [[nodiscard]] TextItem faultOfNoPuzzle() const;

private:
    bool gather(const TextLine& line);
    std::optional<TextItem> takeGathered(bool isBeforeList);
    std::optional<TextItem> interpret(const TextLine& line);

    LineSource source_;
    GridGatherer gatherer_;
    std::optional<TextLine> heldLine_; ///< Read, but waiting for the rows before it to be taken.
    std::optional<TextLine> title_;    ///< The one most like a puzzle, to blame if there is no puzzle.
    std::optional<TextLine> header_;   ///< The last words, which may stand in place of a first row.
    bool isInList_ = false;
};

} // namespace sudokucam::notation
