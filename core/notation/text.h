#pragma once

#include "notation/open_sudoku.h"
#include "notation/text_decoder.h"
#include "notation/text_entry.h"
#include "notation/text_grid.h"
#include "notation/text_line.h"

namespace sudokucam::notation {

/// Reads the puzzles of a text in any of the forms in docs/command-line.md, in constant memory.
class TextReader {
public:
    explicit TextReader(std::istream& input) : text_(input) {}

    /// Nothing after the last. A fault does not end the reading, and a text without puzzles has a fault.
    std::optional<TextEntry> next();

private:
    std::optional<TextEntry> nextOfLines();
    std::optional<TextLine> readLine();
    bool gather(const TextLine& line);
    std::optional<TextEntry> takeGathered(bool isBeforeList);
    std::optional<TextEntry> interpret(const TextLine& line);
    std::optional<TextEntry> finish();

    TextDecoder text_;
    GridGatherer gatherer_;
    std::optional<OpenSudokuReader> xml_;
    std::optional<TextLine> heldLine_; ///< Read, but waiting for the rows before it to be taken.
    std::optional<TextLine> title_;    ///< The one most like a puzzle, to blame if there is no puzzle.
    bool isInList_ = false;
    bool hasPuzzleSection_ = false;
    bool isInOtherSection_ = false;
    bool hasEntry_ = false;
    bool isFinished_ = false;
};

} // namespace sudokucam::notation
